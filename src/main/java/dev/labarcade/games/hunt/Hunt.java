package dev.labarcade.games.hunt;

import static dev.labarcade.games.hunt.HuntMessage.ALREADY_DUG;
import static dev.labarcade.games.hunt.HuntMessage.BAD_SIZE;
import static dev.labarcade.games.hunt.HuntMessage.DIG_PROMPT;
import static dev.labarcade.games.hunt.HuntMessage.FAREWELL;
import static dev.labarcade.games.hunt.HuntMessage.HIT;
import static dev.labarcade.games.hunt.HuntMessage.MISS;
import static dev.labarcade.games.hunt.HuntMessage.OFF_THE_FIELD;
import static dev.labarcade.games.hunt.HuntMessage.SIZE_PROMPT;
import static dev.labarcade.games.hunt.HuntMessage.STORY;
import static dev.labarcade.games.hunt.HuntMessage.TITLE;
import static dev.labarcade.games.hunt.HuntMessage.TREASURES_LEFT;
import static dev.labarcade.games.hunt.HuntMessage.WON;
import static dev.labarcade.games.hunt.HuntMessage.WON_AT_ONCE;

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
import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.Screen;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.engine.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The rules of The Troll's Treasure. */
public final class Hunt implements Game<HuntState> {

    public static final Option SIZE = new Option(
                    "size",
                    "Field size",
                    "",
                    "from 5x5 to 26x26, such as 10 or 12x8",
                    List.of(),
                    value -> FieldSize.parse(value).map(FieldSize::text))
            .inWords(size -> size.replace("x", " by "));
    public static final Option TREASURES = Option.number("treasures", "Treasures", 1, 5, 1)
            .inWords(count -> TextUtils.count(Integer.parseInt(count), "treasure", "treasures"));
    public static final Option REPEATS = Option.oneOf("repeats", "Digging a cell again", "block", "allow")
            .inWords("no cell twice", "a cell may be dug again");
    public static final Option MARKS =
            Option.oneOf("marks", "Misses on the field", "x", "distance").inWords("with an X", "with distances");

    private static final Wording WORDING = Wording.of("hunt");
    private static final GameInfo ABOUT = new GameInfo(
            "hunt",
            "The Troll's Treasure",
            "Dig up a troll's hoard. Each miss tells you how far off you were.",
            HuntArt.picture());

    /** Returns the game's id, and the title, tagline and picture that the menu shows. */
    @Override
    public GameInfo about() {
        return ABOUT;
    }

    /** Returns the default text of the game's messages. */
    @Override
    public Wording wording() {
        return WORDING;
    }

    /** Returns a few sentences that explain the game to a new player. */
    @Override
    public List<String> howToPlay(Options options) {
        String digging = (options.get(SIZE).isEmpty() ? "Choose the size of the field. Then dig" : "Dig")
                + " at a cell: click it, or type its column and row, such as CD.";
        String misses = "A miss tells you the straight-line distance to the nearest treasure that is still buried.";
        if (options.get(MARKS).equals("distance")) {
            misses += " On the field it is rounded to a whole number.";
        }
        if (options.number(TREASURES) > 1) {
            misses += " A mark is dimmed once the treasure that it measured is found.";
        }
        return List.of(digging, misses, "Find every treasure in as few tries as you can. Q alone gives up.");
    }

    /** Returns a map that holds the {@code size} option, or an empty map if the field's size is not chosen yet. */
    @Override
    public Map<String, String> chosen(HuntState state) {
        Field field = state.field();
        return field == null ? Map.of() : Map.of(SIZE.name(), field.size().text());
    }

    /** Returns the options of the daily puzzle. They set a field size that fits on a phone's screen. */
    @Override
    public Optional<Map<String, String>> dailyOptions() {
        return Optional.of(Map.of(SIZE.name(), "14x14"));
    }

    /** Returns the options that a player may choose before the game starts. */
    @Override
    public List<Option> options() {
        return List.of(SIZE, TREASURES, REPEATS, MARKS);
    }

    /** Prints the title and the story. If the options give the size of the field, also buries the treasures. */
    @Override
    public HuntState start(Options options, Console console) {
        console.say(TITLE);
        console.say(STORY);
        HuntState.Rules rules = new HuntState.Rules(
                options.number(TREASURES),
                options.get(REPEATS).equals("allow"),
                options.get(MARKS).equals("distance"));
        HuntState state = new HuntState(rules, null, false);
        Optional<FieldSize> size = FieldSize.parse(options.get(SIZE));
        return size.isPresent() ? bury(state, size.get(), console) : state;
    }

    /** Handles one command. The player can choose the size of the field, dig at a cell, or type Q to quit. */
    @Override
    public HuntState apply(HuntState state, Command command, Console console) {
        if (command.capitals().equals("Q")) {
            console.say(FAREWELL);
            return state.givenUp();
        }
        Field field = state.field();
        return field == null ? chooseSize(state, command, console) : dig(state, field, command, console);
    }

    /**
     * Reads the size of the field from the command and buries the treasures, or prints an error if the size is invalid.
     */
    private static HuntState chooseSize(HuntState state, Command command, Console console) {
        Optional<FieldSize> size = FieldSize.parse(command.text());
        if (size.isEmpty()) {
            console.say(BAD_SIZE);
            return state;
        }
        return bury(state, size.get(), console);
    }

    /**
     * Buries each treasure at a random cell, picking again if the cell already has a treasure. Then prints the field.
     */
    private static HuntState bury(HuntState state, FieldSize size, Console console) {
        List<Cell> buried = new ArrayList<>();
        while (buried.size() < state.rules().treasures()) {
            Cell cell = size.cell(console.drawSecret(size.area(), "Cell of treasure " + (buried.size() + 1)));
            if (!buried.contains(cell)) {
                buried.add(cell);
            }
        }
        return show(state, Field.untouched(size, buried), console);
    }

    /**
     * Digs at the cell that the command names. Prints an error instead if the command names no cell on the field, or if
     * the cell has been dug and repeats are not allowed.
     */
    private static HuntState dig(HuntState state, Field field, Command command, Console console) {
        FieldSize size = field.size();
        Optional<Cell> cell = Cell.parse(command.capitals()).filter(size::contains);
        if (cell.isEmpty()) {
            console.say(OFF_THE_FIELD, size.lastColumn(), size.lastRow());
            return state;
        }
        if (field.isDug(cell.get()) && !state.rules().allowsRepeats()) {
            console.say(ALREADY_DUG, cell.get().name());
            return state;
        }
        Field dug = field.dig(cell.get());
        HuntState next = show(state, dug, console);
        reportLatestTry(dug, console);
        return next;
    }

    /** Prints the given playing field. Returns a copy of {@code state} in which that field replaces the old one. */
    private static HuntState show(HuntState state, Field field, Console console) {
        HuntState next = state.with(field);
        console.printArt(() -> HuntArt.field(next, field).text());
        return next;
    }

    /** Prints the result of the latest try: the distance after a miss, or the news that a treasure was found. */
    private static void reportLatestTry(Field field, Console console) {
        Field.Try dig = field.latest().get(0);
        if (!dig.isHit()) {
            console.say(MISS, dig.cell().name(), dig.distance().text());
            return;
        }
        console.say(HIT, dig.cell().name());
        if (!field.buried().isEmpty()) {
            console.say(TREASURES_LEFT, field.buried().size());
        } else if (field.tries() == 1) {
            console.say(WON_AT_ONCE);
        } else {
            console.say(WON, field.tries());
        }
    }

    /** Returns the prompt, which asks for the size of the field at first, and afterwards for a cell to dig at. */
    @Override
    public FormattedMessage prompt(HuntState state, Wording wording) {
        return wording.phrase(state.field() == null ? SIZE_PROMPT : DIG_PROMPT);
    }

    /** Returns a sentence that says how the game ended, or empty if the player has neither won nor quit. */
    @Override
    public Optional<String> outcome(HuntState state) {
        return state.quit() || state.isWon() ? Optional.of(summary(state) + ".") : Optional.empty();
    }

    /** Returns the board, description and buttons that the web page shows. */
    @Override
    public Screen screen(HuntState state, Wording wording) {
        return HuntScreen.of(state, List.of());
    }

    /** Returns the screen to show after a hint, which highlights the cells most likely to hold a treasure. */
    @Override
    public Screen screenWithHint(HuntState state, Wording wording) {
        Field field = state.field();
        List<Cell> highlighted = field == null ? List.of() : HuntHint.on(field).fitting();
        return HuntScreen.of(state, highlighted);
    }

    /**
     * Returns a picture of the face of the game's troll. Returns empty while the player is still choosing a field size,
     * because the board already shows the whole troll at that point.
     */
    @Override
    public Optional<Board> portrait(HuntState state) {
        return state.field() == null ? Optional.empty() : Optional.of(HuntArt.face(state));
    }

    /** Returns one line that describes the player's progress. */
    @Override
    public String summary(HuntState state) {
        return HuntScreen.summary(state);
    }

    /** Returns the unit of the score, which is tries. */
    @Override
    public Optional<ScoreUnit> unit() {
        return Optional.of(new ScoreUnit("try", "tries"));
    }

    /** Returns the number of tries that the player needed, or empty if the player has not won. */
    @Override
    public Optional<Integer> score(HuntState state) {
        Field field = state.field();
        return field != null && state.isWon() ? Optional.of(field.tries()) : Optional.empty();
    }

    /**
     * Returns par, the score that good play always achieves. With one treasure, par is three tries: digging at the two
     * top corners gives two distances that locate the treasure, and the third try digs it up. A game with several
     * treasures has no par.
     */
    @Override
    public Optional<Integer> par(HuntState state) {
        return state.rules().treasures() == 1 ? Optional.of(3) : Optional.empty();
    }

    /**
     * Returns a hint, or empty if the player has not chosen a field size yet. The hint uses only what the player has
     * been told, so it gives away nothing that the player could not work out.
     */
    @Override
    public Optional<Hint> hint(HuntState state) {
        Field field = state.field();
        return field == null ? Optional.empty() : Optional.of(HuntHint.on(field));
    }

    /**
     * Returns the cells where the treasure could still be, or empty if the player has not chosen a field size yet. Also
     * returns empty in a game with several treasures, because the player cannot tell which treasure a distance refers
     * to.
     */
    @Override
    public Optional<PlayerKnowledge> knowledge(HuntState state) {
        Field field = state.field();
        if (field == null || state.rules().treasures() > 1) {
            return Optional.empty();
        }
        Set<Cell> cells = Set.copyOf(HuntHint.on(field).possibleCells());
        return Optional.of(new PlayerKnowledge(
                "cells where the treasure could be", cells, field.found().size(), 0));
    }

    /** Returns the variables that a student's program would hold in this state. */
    @Override
    public List<StateVariable> variables(HuntState state) {
        Field field = state.field();
        if (field == null) {
            return List.of();
        }
        Optional<Field.Try> latest = field.latest().stream().findFirst();
        return List.of(
                StateVariable.of("width", field.size().width()),
                StateVariable.of("height", field.size().height()),
                StateVariable.secret("treasures", Cell.names(field.buried())),
                StateVariable.of("treasures_left", field.buried().size()),
                StateVariable.of("tries", field.tries()),
                StateVariable.of("dig", latest.map(dig -> dig.cell().name()).orElse("")),
                StateVariable.of(
                        "distance", latest.map(dig -> dig.distance().text()).orElse("")));
    }
}
