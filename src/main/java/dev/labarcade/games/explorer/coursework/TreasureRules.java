package dev.labarcade.games.explorer.coursework;

import static dev.labarcade.games.explorer.ExplorerMessage.FAREWELL;
import static dev.labarcade.games.explorer.ExplorerMessage.FOUND;
import static dev.labarcade.games.explorer.ExplorerMessage.FOUND_ALL;
import static dev.labarcade.games.explorer.coursework.ExplorerRules.ALL_FIVE;
import static dev.labarcade.games.explorer.coursework.ExplorerRules.COUNT;
import static dev.labarcade.games.explorer.coursework.ExplorerRules.TREASURES;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.games.explorer.Position;
import dev.labarcade.games.explorer.Treasure;
import dev.labarcade.games.explorer.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rule 5 and the counting: each treasure is announced at its place, however the program got there, and counts once. */
final class TreasureRules {
    /** Walks that have seen this many cells have looked everywhere, even if the world's edges are one too near. */
    private static final int EVERYWHERE = 19 * 19;

    private static final Position NOWHERE = new Position(Integer.MAX_VALUE / 2, 0);

    private final Evidence evidence;
    private final List<Route> routes;

    /** A walk, as the cells that it stepped onto. */
    record Route(SeenWalk walk, List<Visit> visits) {}

    /** The places are those of its own prompts, unless those are so wrong that the treasures agree better with the commands. */
    TreasureRules(List<SeenWalk> walks, Evidence evidence) {
        this.evidence = evidence;
        this.routes = Stream.<Function<SeenWalk.Move, Position>>of(SeenWalk.Move::to, SeenWalk.Move::reckoned)
                .map(placeOf -> walks.stream()
                        .map(walk -> new Route(walk, Visit.allOf(walk, placeOf)))
                        .toList())
                .max(Comparator.comparingLong(some -> visitsOf(some)
                        .filter(visit -> visit.named().map(Treasure::position).equals(Optional.of(visit.place())))
                        .count()))
                .orElseThrow();
    }

    void check() {
        visitsOf(routes)
                .forEach(visit -> visit.own()
                        .filter(own -> own.isStray()
                                || !visit.step().exactText(own).strip().equals(ourFifth(visit.step())))
                        .ifPresent(evidence::allowOwn));
        if (routes.get(0).walk().game().setup().usesSeed()) {
            check(new RandomWorldRules(routes, evidence).check());
            return;
        }
        World world = World.FIXED.withFifthAt(fifthPlace());
        check(routes.stream().map(route -> Map.entry(route, world)).toList());
    }

    private static String ourFifth(SeenStep step) {
        return step.template(FOUND.key())
                .fill(List.of(step.template(Treasure.EGG.key()).text()));
    }

    private void check(List<Map.Entry<Route, World>> inWorlds) {
        inWorlds.forEach(each -> each.getKey().visits.forEach(visit -> announces(visit, each.getValue())));
        inWorlds.forEach(each -> counts(each.getKey(), each.getValue()));
        inWorlds.forEach(each -> announcesAllFive(each.getKey(), each.getValue()));
    }

    /** Of the places where it has a treasure of its own, the one that its farewells count. */
    private Position fifthPlace() {
        List<Position> places = visitsOf(routes)
                .filter(visit -> visit.own().isPresent()
                        && World.FIXED
                                .withFifthAt(NOWHERE)
                                .treasureAt(visit.place())
                                .isEmpty())
                .map(Visit::place)
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
        if (visitsOf(routes).map(Visit::place).distinct().count() < EVERYWHERE) {
            places.add(NOWHERE);
        }
        if (places.isEmpty()) {
            visitsOf(routes)
                    .filter(visit -> visit.place().equals(Treasure.EGG.position()))
                    .forEach(visit -> evidence.forbid(
                            TREASURES, visit.step(), true, "yours has no fifth treasure, here or anywhere else."));
        }
        return places.stream()
                .max(Comparator.comparingLong(place -> routes.stream()
                        .filter(route -> countsRightly(route, World.FIXED.withFifthAt(place)))
                        .count()))
                .orElse(NOWHERE);
    }

    private void announces(Visit visit, World world) {
        SeenStep step = visit.step();
        Optional<Treasure> due = world.treasureAt(visit.place());
        Optional<Treasure> announced = visit.announcedIn(world);
        if (due.isEmpty()) {
            evidence.forbid(
                    TREASURES,
                    step,
                    announced.isPresent(),
                    "yours announces a treasure at %s, where there is none.",
                    visit.place().text());
        } else if (due.equals(announced)) {
            visit.own().ifPresent(evidence::chose);
            evidence.credit(TREASURES, step);
        } else if (due.get() == Treasure.EGG) {
            evidence.forbid(
                    TREASURES,
                    step,
                    true,
                    "yours does not announce its fifth treasure, at %s.",
                    visit.place().text());
        } else {
            evidence.forbid(
                    TREASURES,
                    step,
                    !step.template(FOUND.key()).text().isEmpty(),
                    "yours does not announce %s at %s.",
                    step.template(due.get().key()).text(),
                    visit.place().text());
            evidence.expectMessage(TREASURES, step, FOUND);
        }
    }

    /** Its farewell counts the treasures that it announced, or those that it stepped onto if it failed to announce some. */
    private void counts(Route route, World world) {
        int announced = (int) announcedOn(route.visits, world);
        route.walk.farewell().ifPresent(step -> {
            Item farewell = step.find(FAREWELL).orElseThrow();
            if (!countsRightly(route, world)) {
                evidence.expectValue(COUNT, step, farewell, "count", announced);
            } else if (announced > 0) {
                evidence.credit(COUNT, step);
            }
        });
    }

    private static boolean countsRightly(Route route, World world) {
        Optional<Integer> count = route.walk
                .farewell()
                .flatMap(step -> step.find(FAREWELL))
                .flatMap(farewell -> farewell.number("count"));
        return count.filter(said -> said == announcedOn(route.visits, world) || said == visitedOn(route.visits, world))
                .isPresent();
    }

    /** If the count is wrong, a second visit may set this off too soon. That is the same mistake, so such a walk is passed over. */
    private void announcesAllFive(Route route, World world) {
        List<Visit> finds = new ArrayList<>();
        boolean hasAnnounced = false;
        for (Visit visit : route.visits) {
            boolean wasComplete = announcedOn(finds, world) == Treasure.COUNT;
            if (visit.announcedIn(world)
                    .or(() -> world.treasureAt(visit.place()))
                    .isPresent()) {
                finds.add(visit);
            }
            if (!wasComplete
                    && finds.size()
                            > finds.stream().map(Visit::place).distinct().count()
                    && evidence.isBroken(COUNT)) {
                return;
            }
            boolean isComplete = announcedOn(finds, world) == Treasure.COUNT;
            if (visit.step().has(FOUND_ALL)) {
                evidence.expect(
                        ALL_FIVE,
                        visit.step(),
                        !hasAnnounced && (isComplete || visitedOn(finds, world) == Treasure.COUNT),
                        hasAnnounced ? "yours announces all five again." : "yours announces all five too soon.");
                hasAnnounced = true;
            } else if (isComplete && !wasComplete && !hasAnnounced) {
                evidence.expectMessage(ALL_FIVE, visit.step(), FOUND_ALL);
            }
        }
    }

    private static long announcedOn(List<Visit> visits, World world) {
        return visits.stream()
                .flatMap(visit -> visit.announcedIn(world).stream())
                .distinct()
                .count();
    }

    private static long visitedOn(List<Visit> visits, World world) {
        return visits.stream()
                .flatMap(visit -> world.treasureAt(visit.place()).stream())
                .distinct()
                .count();
    }

    static Stream<Visit> visitsOf(List<Route> routes) {
        return routes.stream().flatMap(route -> route.visits.stream());
    }
}
