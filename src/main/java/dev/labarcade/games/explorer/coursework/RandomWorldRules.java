package dev.labarcade.games.explorer.coursework;

import static dev.labarcade.games.explorer.coursework.ExplorerRules.DISTANCE;
import static dev.labarcade.games.explorer.coursework.ExplorerRules.REDRAW;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.games.explorer.ExplorerMessage;
import dev.labarcade.games.explorer.Position;
import dev.labarcade.games.explorer.Treasure;
import dev.labarcade.games.explorer.World;
import dev.labarcade.games.explorer.coursework.TreasureRules.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The extra with a random world. Only the seed says where its treasures are, so these rules need our dice. */
record RandomWorldRules(List<Route> routes, Evidence evidence) {
    /** Returns the walks whose treasures lie where the seed says, each with that world. */
    List<Map.Entry<Route, World>> check() {
        List<Route> seeded =
                routes.stream().filter(route -> route.walk().game().hasSeed()).toList();
        List<Route> plain = seeded.stream()
                .filter(route -> route.walk().drawnWorld().draws() == Treasure.COUNT)
                .toList();
        boolean hasOurDice = plain.stream()
                        .mapToLong(route ->
                                finds(route, true).count() - finds(route, false).count())
                        .sum()
                >= 0;
        plain.forEach(route -> finds(route, hasOurDice)
                .forEach(visit -> evidence.expect(
                        Rule.DICE,
                        visit.step(),
                        hasOurDice,
                        "yours has a treasure at %s, where the seed does not put it.",
                        visit.place().text())));
        if (!hasOurDice || seeded.isEmpty()) {
            evidence.note(
                    "The rules about a random world's treasures can be judged only with a seed, and with our dice.");
            return List.of();
        }
        seeded.stream()
                .filter(route -> route.walk().drawnWorld().draws() > Treasure.COUNT)
                .forEach(this::drawsAgain);
        List<Route> judged = evidence.isBroken(REDRAW) ? plain : seeded;
        judged.forEach(this::tellsTheDistance);
        return judged.stream()
                .map(route -> Map.entry(route, route.walk().drawnWorld()))
                .toList();
    }

    /** The announcements of our four that are where the seed puts them, or those that are not. */
    private static Stream<Visit> finds(Route route, boolean areInPlace) {
        World world = route.walk().drawnWorld();
        return route.visits().stream()
                .filter(visit -> visit.named()
                        .filter(treasure -> world.placeOf(treasure).equals(visit.place()) == areInPlace)
                        .isPresent());
    }

    /** Without a second draw, the treasures after it are each at another's place, and the last place stays empty. */
    private void drawsAgain(Route route) {
        World world = route.walk().drawnWorld();
        finds(route, false)
                .forEach(visit -> evidence.forbid(
                        REDRAW,
                        visit.step(),
                        true,
                        "yours has that treasure at %s. A cell that is the start, or is taken, must be drawn again.",
                        visit.place().text()));
        route.visits().stream()
                .filter(visit -> visit.place().equals(world.placeOf(Treasure.EGG)))
                .limit(1)
                .forEach(visit -> evidence.expect(
                        REDRAW,
                        visit.step(),
                        visit.own().isPresent(),
                        "yours has no treasure at %s. A cell that is the start, or is taken, must be drawn again.",
                        visit.place().text()));
    }

    private void tellsTheDistance(Route route) {
        List<Position> left = new ArrayList<>(route.walk().drawnWorld().places());
        tellsTheDistance(route.walk().game().opening(), Position.START, left);
        for (Visit visit : route.visits()) {
            left.remove(visit.place());
            tellsTheDistance(visit.step(), visit.place(), left);
        }
    }

    private void tellsTheDistance(SeenStep step, Position here, List<Position> left) {
        left.stream()
                .map(here::stepsTo)
                .min(Integer::compare)
                .ifPresentOrElse(
                        nearest -> evidence.expectMessage(DISTANCE, step, ExplorerMessage.DISTANCE)
                                .ifPresent(item -> evidence.expectValue(DISTANCE, step, item, "distance", nearest)),
                        () -> evidence.forbid(
                                DISTANCE,
                                step,
                                step.has(ExplorerMessage.DISTANCE),
                                "yours tells a distance, although no treasure is left."));
    }
}
