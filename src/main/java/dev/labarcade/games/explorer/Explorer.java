package dev.labarcade.games.explorer;

import static dev.labarcade.games.explorer.ExplorerMessage.DISTANCE;
import static dev.labarcade.games.explorer.ExplorerMessage.EDGE;
import static dev.labarcade.games.explorer.ExplorerMessage.FAREWELL;
import static dev.labarcade.games.explorer.ExplorerMessage.FOUND;
import static dev.labarcade.games.explorer.ExplorerMessage.FOUND_ALL;
import static dev.labarcade.games.explorer.ExplorerMessage.PROMPT;
import static dev.labarcade.games.explorer.ExplorerMessage.REFUSAL;
import static dev.labarcade.games.explorer.ExplorerMessage.TITLE;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Console;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.GameInfo;
import dev.labarcade.engine.Hint;
import dev.labarcade.engine.Option;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.PlayerKnowledge;
import dev.labarcade.engine.ScoreUnit;
import dev.labarcade.engine.StateVariable;
import dev.labarcade.engine.SuggestedOptions;
import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.Screen;
import dev.labarcade.engine.screen.Screen.Button;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The rules of Hidden Treasure Explorer. */
public final class Explorer implements Game<ExplorerState> {

    public static final Option WORLD = Option.oneOf("world", "World", "fixed", "random")
            .inWords("the same world each time", "a random world")
            .addedLater();

    private static final Map<String, String> RANDOM_WORLD = Map.of(WORLD.name(), "random");
    private static final ScoreUnit STEPS = new ScoreUnit("step", "steps");
    private static final Wording WORDING = Wording.of("explorer");
    private static final GameInfo ABOUT = new GameInfo(
            "explorer",
            "Hidden Treasure Explorer",
            "Roam a small world, one step at a time, in search of five treasures.",
            ExplorerArt.picture());

    private static final List<Button> BUTTONS = List.of(
            new Button("North", "n", "ArrowUp", true),
            new Button("West", "w", "ArrowLeft", true),
            new Button("South", "s", "ArrowDown", true),
            new Button("East", "e", "ArrowRight", true),
            Button.of("Quit", "q"));

    @Override
    public GameInfo about() {
        return ABOUT;
    }

    @Override
    public Wording wording() {
        return WORDING;
    }

    @Override
    public List<Option> options() {
        return List.of(WORLD);
    }

    @Override
    public boolean usesSeed(Options options) {
        return options.get(WORLD).equals("random");
    }

    @Override
    public Optional<Map<String, String>> dailyOptions() {
        return Optional.of(RANDOM_WORLD);
    }

    @Override
    public Optional<SuggestedOptions> harder(Options options) {
        return usesSeed(options)
                ? Optional.empty()
                : Optional.of(new SuggestedOptions("Explore a new world", RANDOM_WORLD, ""));
    }

    @Override
    public List<String> howToPlay(Options options) {
        return List.of(
                "Walk with N, E, S and W, or with the arrow keys. Q ends the journey.",
                "The world runs from -10 to 10 both ways. North adds to y, and east adds to x.",
                "Five treasures lie hidden. Step on one to find it.",
                usesSeed(options)
                        ? "Each step tells you how many steps away the nearest one is, going only north, east, south and west. Find all five in as few as you can."
                        : "In this world they never move. A random world hides them anew, and gives you clues.");
    }

    @Override
    public ExplorerState start(Options options, Console console) {
        console.say(TITLE);
        World world = usesSeed(options) ? World.random(console) : World.FIXED;
        ExplorerState state = ExplorerState.start(world);
        tellDistance(state, console);
        return state;
    }

    private static void tellDistance(ExplorerState state, Console console) {
        if (state.tellsDistance()) {
            console.say(DISTANCE, state.clues().distance());
        }
    }

    @Override
    public ExplorerState apply(ExplorerState state, Command command, Console console) {
        if (command.capitals().equals("Q")) {
            console.say(FAREWELL, state.found().size());
            return state.ended();
        }
        Optional<Direction> direction = Direction.of(command.capitals());
        if (direction.isEmpty()) {
            console.say(REFUSAL);
            return state;
        }
        return walk(state, direction.get(), console);
    }

    /**
     * Takes one step and announces any treasure there. At the edge of the world, prints a warning and does not move.
     */
    private static ExplorerState walk(ExplorerState state, Direction direction, Console console) {
        Position target = state.position().step(direction);
        if (!target.isInTheWorld()) {
            console.sayInBox(ExplorerArt::inLines, EDGE, direction);
            return state;
        }
        ExplorerState next = state.walkTo(target);
        Optional<Treasure> treasure = state.world().treasureAt(target);
        if (treasure.isPresent()) {
            console.sayInBox(ExplorerArt::inStars, FOUND, treasure.get());
        }
        if (next.hasFoundAll() && !state.hasFoundAll()) {
            console.say(FOUND_ALL);
        }
        tellDistance(next, console);
        return next;
    }

    @Override
    public FormattedMessage prompt(ExplorerState state, Wording wording) {
        return wording.phrase(PROMPT, state.position().x(), state.position().y());
    }

    @Override
    public Optional<String> outcome(ExplorerState state) {
        return state.over()
                ? Optional.of("You found " + state.tally() + " treasures" + stepsTaken(state) + ".")
                : Optional.empty();
    }

    @Override
    public Screen screen(ExplorerState state, Wording wording) {
        String description = "You are at " + state.position().text() + ". Treasures found: " + state.tally()
                + stepsTaken(state) + "."
                + (state.tellsDistance()
                        ? " The nearest is " + STEPS.count(state.clues().distance()) + " away."
                        : "");
        List<String> finds = state.found().stream()
                .map(treasure -> wording.text(treasure) + " "
                        + state.world().placeOf(treasure).text())
                .toList();
        return new Screen(ExplorerArt.map(state), description, Screen.Input.KEY, BUTTONS, Optional.empty(), finds);
    }

    @Override
    public Optional<Board> portrait(ExplorerState state) {
        return state.hasFoundAll() ? Optional.of(ExplorerArt.chest()) : Optional.empty();
    }

    @Override
    public String summary(ExplorerState state) {
        return "Found " + state.tally() + stepsTaken(state) + ", at "
                + state.position().text();
    }

    @Override
    public Optional<ScoreUnit> unit() {
        return Optional.of(STEPS);
    }

    @Override
    public Optional<Integer> score(ExplorerState state) {
        return state.hasFoundAll() ? Optional.of(state.steps()) : Optional.empty();
    }

    private static String stepsTaken(ExplorerState state) {
        return state.hasFoundAll() ? " in " + STEPS.count(state.steps()) : "";
    }

    /** Returns how many moves it takes to find all the treasures by always following the hints. */
    @Override
    public Optional<Integer> par(ExplorerState state) {
        // Keep the move count secret while the player is searching, because it would give away how far off the
        // treasures are.
        boolean isFinished = state.over() || state.hasFoundAll();
        // The loop below steers by the distances that the game reports, and only a random world reports them.
        if (!state.world().isRandom() || !isFinished) {
            return Optional.empty();
        }
        ExplorerState guided = ExplorerState.start(state.world());
        while (!guided.hasFoundAll()) {
            Direction direction = guided.clues().likeliestWay();
            guided = guided.walkTo(guided.position().step(direction));
        }
        return Optional.of(guided.steps());
    }

    @Override
    public Optional<Hint> hint(ExplorerState state) {
        if (state.hasFoundAll()) {
            return Optional.empty();
        }
        return Optional.of(state.world().isRandom() ? new RandomWorldHint(state.clues()) : new FixedWorldHint(state));
    }

    @Override
    public Optional<PlayerKnowledge> knowledge(ExplorerState state) {
        if (!state.world().isRandom()) {
            return Optional.empty();
        }
        DistanceDeductions clues = state.clues();
        return Optional.of(new PlayerKnowledge(
                "places where the nearest treasure could be",
                Set.copyOf(clues.candidates()),
                state.found().size(),
                clues.distance()));
    }

    @Override
    public List<StateVariable> variables(ExplorerState state) {
        String flags = Arrays.stream(Treasure.values())
                .map(treasure -> state.hasFound(treasure) ? "1" : "0")
                .collect(Collectors.joining(", ", "{", "}"));
        List<StateVariable> variables = new ArrayList<>(List.of(
                StateVariable.of("x", state.position().x()),
                StateVariable.of("y", state.position().y()),
                StateVariable.of("found", flags),
                StateVariable.of("found_count", state.found().size())));
        if (state.world().isRandom()) {
            variables.add(StateVariable.secret(
                    "places",
                    state.world().places().stream().map(Position::text).collect(Collectors.joining(", "))));
        }
        return variables;
    }
}
