package dev.labarcade.games.explorer;

import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Reading;
import dev.labarcade.coursework.checks.Variant;
import dev.labarcade.engine.Setup;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the treasures that a student has hidden for themselves: the boxes of stars that are none of the four. */
final class OwnTreasures {

    private static final int MOST_TRIED = 6;

    /** A box with a treasure of the student's own, as a part of the output. */
    private record Box(int start, int end, Position place) {}

    private final Reading output;
    private final Setup setup;
    private final World world;
    private final List<Box> boxes = new ArrayList<>();
    private final Set<Position> visited = new HashSet<>();
    private boolean hasOurFifth;

    OwnTreasures(Reading output, Setup setup) {
        this.output = output;
        this.setup = setup;
        this.world = ExplorerCases.worldOf(setup);
        List<Item> step = new ArrayList<>();
        for (Item item : output.items()) {
            step.add(item);
            if (item.is(ExplorerMessage.PROMPT)) {
                item.number("x")
                        .flatMap(x -> item.number("y").map(y -> new Position(x, y)))
                        .ifPresent(place -> note(step, place));
                step.clear();
            }
        }
    }

    private void note(List<Item> step, Position place) {
        visited.add(place);
        hasOurFifth |= place.equals(world.fifth()) && step.stream().anyMatch(item -> names(item, Treasure.EGG));
        List<Item> borders = step.stream()
                .filter(item -> item.isBoard() && item.text().contains("*"))
                .toList();
        boolean isOneOfTheFour = Stream.of(Treasure.values())
                .filter(treasure -> treasure != Treasure.EGG)
                .anyMatch(treasure ->
                        world.placeOf(treasure).equals(place) || step.stream().anyMatch(item -> names(item, treasure)));
        boolean isOurs =
                step.stream().anyMatch(item -> item.is(ExplorerMessage.EDGE) || item.is(ExplorerMessage.REFUSAL));
        if (borders.size() == 2 && !isOurs && !isOneOfTheFour) {
            boxes.add(new Box(
                    borders.get(0).start() + borders.get(0).text().indexOf('*'),
                    output.endOfLine(borders.get(1)),
                    place));
        }
    }

    private boolean names(Item item, Treasure treasure) {
        return item.is(ExplorerMessage.FOUND)
                && item.typos() == 0
                && item.value("treasure").equals(setup.wording().text(treasure));
    }

    /** The fifth treasure is at one of those boxes, or somewhere that this game did not reach. Any other box is passed over. */
    List<Variant> variants() {
        if (world.isRandom()) {
            // The dice place it, and only its name is the student's own.
            return List.of(withTheFifthAt(world.fifth()));
        }
        Stream<Position> unvisited = IntStream.range(0, Position.CELLS)
                .mapToObj(Position::ofCell)
                .filter(place ->
                        !visited.contains(place) && world.treasureAt(place).isEmpty());
        return Stream.of(
                        Stream.of(world.fifth()),
                        boxes.stream().map(Box::place).distinct().limit(MOST_TRIED),
                        unvisited.limit(mayBeElsewhere() ? 1 : 0))
                .flatMap(places -> places)
                .distinct()
                .map(this::withTheFifthAt)
                .toList();
    }

    /** Not if the program prints our own fifth treasure where we have it. */
    private boolean mayBeElsewhere() {
        return visited.contains(world.fifth()) && !hasOurFifth;
    }

    private Variant withTheFifthAt(Position fifth) {
        String ours = ExplorerArt.inStars(setup.wording().text(ExplorerMessage.FOUND, Treasure.EGG));
        List<Reading.Edit> edits = boxes.stream()
                .map(box -> new Reading.Edit(box.start(), box.end(), box.place().equals(fifth) ? ours : ""))
                .toList();
        return new Variant(new Explorer(world.withFifthAt(fifth)), output.edited(edits));
    }
}
