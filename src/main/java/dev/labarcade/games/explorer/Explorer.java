package dev.labarcade.games.explorer;

import dev.labarcade.engine.About;
import dev.labarcade.engine.Assignment;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Console;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Hint;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Screen;
import dev.labarcade.engine.Screen.Button;
import dev.labarcade.engine.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The rules of Hidden Treasure Explorer. */
public final class Explorer implements Game<Journey> {

    private static final About ABOUT = new About(
            "explorer",
            "Hidden Treasure Explorer",
            "Roam a small world, one step at a time, in search of five treasures.",
            ExplorerArt.picture());

    private static final List<Button> BUTTONS = List.of(
            new Button("North", "n", "ArrowUp"),
            new Button("West", "w", "ArrowLeft"),
            new Button("South", "s", "ArrowDown"),
            new Button("East", "e", "ArrowRight"),
            Button.of("Quit", "q"));

    @Override
    public About about() {
        return ABOUT;
    }

    @Override
    public List<String> howToPlay(Options options) {
        return List.of(
                "Walk with N, E, S and W, or with the arrow keys. Q ends the journey.",
                "The world runs from -10 to 10 both ways. North adds to y, and east adds to x.",
                "Five treasures lie hidden. Step on one to find it.");
    }

    @Override
    public Journey start(Options options, Console console) {
        console.print(ABOUT.title());
        return Journey.START;
    }

    @Override
    public Journey apply(Journey journey, Command command, Console console) {
        if (command.capitals().equals("Q")) {
            console.print("Farewell, explorer! Treasures found: " + journey.score() + ".");
            return journey.ended();
        }
        Optional<Direction> direction = Direction.of(command.capitals());
        if (direction.isEmpty()) {
            console.print("That is not a direction. Use N, E, S, W or Q.");
            return journey;
        }
        return walk(journey, direction.get(), console);
    }

    private static Journey walk(Journey journey, Direction direction, Console console) {
        Position target = journey.position().step(direction);
        if (!target.isInTheWorld()) {
            String warning = "The world ends here. You cannot go further " + direction.word() + ".";
            console.printBanner(warning, ExplorerArt.inLines(warning));
            return journey;
        }
        Journey next = journey.to(target);
        Treasure.at(target).ifPresent(treasure -> {
            String news = "You found " + treasure.words() + "!";
            console.printBanner(news, ExplorerArt.inStars(news));
            if (next.hasFoundAll() && !journey.hasFoundAll()) {
                console.print("You have found all five treasures!");
            }
        });
        return next;
    }

    @Override
    public String prompt(Journey journey) {
        return "Position " + journey.position().text() + ". Which way (N/E/S/W, Q=quit)? ";
    }

    @Override
    public Optional<String> outcome(Journey journey) {
        return journey.over() ? Optional.of("You found " + journey.score() + " treasures.") : Optional.empty();
    }

    @Override
    public Screen screen(Journey journey) {
        String description = "You are at " + journey.position().text() + ". Treasures found: " + journey.score() + ".";
        List<String> finds = journey.found().stream()
                .map(treasure -> treasure.words() + " " + treasure.position().text())
                .toList();
        return new Screen(ExplorerArt.map(journey), description, Screen.Input.KEY, BUTTONS, Optional.empty(), finds);
    }

    @Override
    public String summary(Journey journey) {
        return "Found " + journey.score() + ", at " + journey.position().text();
    }

    @Override
    public Optional<Hint> hint(Journey journey) {
        return journey.hasFoundAll() ? Optional.empty() : Optional.of(new ExplorerHint(journey));
    }

    @Override
    public List<Variable> variables(Journey journey) {
        String flags = Arrays.stream(Treasure.values())
                .map(treasure -> journey.hasFound(treasure) ? "1" : "0")
                .collect(Collectors.joining(", ", "{", "}"));
        return List.of(
                Variable.of("x", journey.position().x()),
                Variable.of("y", journey.position().y()),
                Variable.of("found", flags),
                Variable.of("found_count", journey.found().size()));
    }

    @Override
    public Assignment assignment() {
        return ExplorerAssignment.write();
    }
}
