package dev.labarcade.games.explorer;

import static dev.labarcade.games.explorer.ExplorerMessage.EDGE;
import static dev.labarcade.games.explorer.ExplorerMessage.FAREWELL;
import static dev.labarcade.games.explorer.ExplorerMessage.FOUND;
import static dev.labarcade.games.explorer.ExplorerMessage.FOUND_ALL;
import static dev.labarcade.games.explorer.ExplorerMessage.PROMPT;
import static dev.labarcade.games.explorer.ExplorerMessage.REFUSAL;
import static dev.labarcade.games.explorer.ExplorerMessage.TITLE;

import dev.labarcade.engine.About;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Console;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Hint;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Unit;
import dev.labarcade.engine.Variable;
import dev.labarcade.engine.screen.Screen;
import dev.labarcade.engine.screen.Screen.Button;
import dev.labarcade.engine.text.Phrase;
import dev.labarcade.engine.text.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The rules of Hidden Treasure Explorer. */
public final class Explorer implements Game<Journey> {

    private static final Wording WORDING = Wording.of("explorer");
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

    private final World world;

    public Explorer() {
        this(World.OURS);
    }

    Explorer(World world) {
        this.world = world;
    }

    @Override
    public About about() {
        return ABOUT;
    }

    @Override
    public Wording wording() {
        return WORDING;
    }

    @Override
    public boolean usesSeed(Options options) {
        return false;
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
        console.say(TITLE);
        return Journey.start(world);
    }

    @Override
    public Journey apply(Journey journey, Command command, Console console) {
        if (command.capitals().equals("Q")) {
            console.say(FAREWELL, journey.found().size());
            return journey.ended();
        }
        Optional<Direction> direction = Direction.of(command.capitals());
        if (direction.isEmpty()) {
            console.say(REFUSAL);
            return journey;
        }
        return walk(journey, direction.get(), console);
    }

    /** Takes one step, unless the world ends there, and announces any treasure. */
    private static Journey walk(Journey journey, Direction direction, Console console) {
        Position target = journey.position().step(direction);
        if (!target.isInTheWorld()) {
            console.sayInBox(ExplorerArt::inLines, EDGE, direction);
            return journey;
        }
        Journey next = journey.to(target);
        journey.world().treasureAt(target).ifPresent(treasure -> {
            console.sayInBox(ExplorerArt::inStars, FOUND, treasure);
            if (next.hasFoundAll() && !journey.hasFoundAll()) {
                console.say(FOUND_ALL);
            }
        });
        return next;
    }

    @Override
    public Phrase prompt(Journey journey, Wording wording) {
        return wording.phrase(PROMPT, journey.position().x(), journey.position().y());
    }

    @Override
    public Optional<String> outcome(Journey journey) {
        return journey.over() ? Optional.of("You found " + journey.tally() + " treasures.") : Optional.empty();
    }

    @Override
    public Screen screen(Journey journey, Wording wording) {
        String description = "You are at " + journey.position().text() + ". Treasures found: " + journey.tally() + ".";
        List<String> finds = journey.found().stream()
                .map(treasure ->
                        wording.text(treasure) + " " + world.placeOf(treasure).text())
                .toList();
        return new Screen(ExplorerArt.map(journey), description, Screen.Input.KEY, BUTTONS, Optional.empty(), finds);
    }

    @Override
    public String summary(Journey journey) {
        return "Found " + journey.tally() + ", at " + journey.position().text();
    }

    @Override
    public Optional<Unit> unit() {
        return Optional.of(new Unit("step", "steps"));
    }

    @Override
    public Optional<Integer> score(Journey journey) {
        return journey.hasFoundAll() ? Optional.of(journey.steps()) : Optional.empty();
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
}
