package dev.labarcade.games.explorer.coursework;

import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.engine.text.Text;
import dev.labarcade.games.explorer.ExplorerMessage;
import dev.labarcade.games.explorer.Position;
import dev.labarcade.games.explorer.Treasure;
import dev.labarcade.games.explorer.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A step onto a cell, and what the program announced there.
 *
 * @param named which of our first four treasures it announced
 * @param own its announcement of any other
 */
record Visit(SeenStep step, Position place, Optional<Treasure> named, Optional<Item> own) {
    /** A walk's steps that got somewhere, going by these positions. */
    static List<Visit> allOf(SeenWalk walk, Function<SeenWalk.Move, Position> placeOf) {
        List<Visit> visits = new ArrayList<>();
        Position last = Position.START;
        for (SeenWalk.Move move : walk.moves()) {
            Position place = move.step().asks() ? placeOf.apply(move) : last.step(move.way());
            if (!place.equals(last) && !move.step().has(ExplorerMessage.EDGE)) {
                visits.add(of(move.step(), place));
            }
            last = place;
        }
        return visits;
    }

    /** A name that is only like one of ours, such as "a golden doll", is the student's own unless it is at that one's place. */
    private static Visit of(SeenStep step, Position place) {
        Optional<Item> found = step.find(ExplorerMessage.FOUND);
        Optional<Treasure> named = found.flatMap(item -> Stream.of(Treasure.values())
                .filter(treasure -> treasure != Treasure.EGG && isNamed(step, item, treasure, place))
                .findFirst());
        return new Visit(
                step,
                place,
                named,
                found.filter(item -> named.isEmpty())
                        .or(() -> step.items().stream()
                                .filter(item -> item.isStray() && Boxes.isInStars(step, item))
                                .findFirst()));
    }

    private static boolean isNamed(SeenStep step, Item found, Treasure treasure, Position place) {
        String name = step.template(treasure.key()).text();
        boolean isAtItsPlace = treasure.position().equals(place);
        if (!step.template(found.key()).shows("treasure")) {
            return isAtItsPlace;
        }
        return found.value("treasure").equals(name)
                && (isAtItsPlace || Text.capitals(found.text()).contains(Text.capitals(name)));
    }

    /** The treasure that it announced, if the fifth lies here. Any other of the student's own does not count. */
    Optional<Treasure> announcedIn(World world) {
        return named.or(() ->
                own.filter(item -> world.placeOf(Treasure.EGG).equals(place)).map(item -> Treasure.EGG));
    }
}
