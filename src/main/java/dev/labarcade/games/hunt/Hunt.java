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
import dev.labarcade.engine.Variable;
import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.Screen;
import dev.labarcade.engine.text.FormattedMessage;
import dev.labarcade.engine.text.Text;
import dev.labarcade.engine.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The rules of The Troll's Treasure. */
public final class Hunt implements Game<Search> {

    public static final Option SIZE = new Option(
                    "size",
                    "Field size",
                    "",
                    "from 5x5 to 26x26, such as 10 or 12x8",
                    List.of(),
                    value -> Size.parse(value).map(Size::text))
            .inWords(size -> size.replace("x", " by "));
    public static final Option TREASURES = Option.number("treasures", "Treasures", 1, 5, 1)
            .inWords(count -> Text.count(Integer.parseInt(count), "treasure", "treasures"));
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

    /** Introduces the game on the menu. */
    @Override
    public GameInfo about() {
        return ABOUT;
    }

    /** Gives the text of the messages. */
    @Override
    public Wording wording() {
        return WORDING;
    }

    /** Explains the game to a new player. */
    @Override
    public List<String> howToPlay(Options options) {
        return List.of(
                (options.get(SIZE).isEmpty() ? "Choose the size of the field. Then dig" : "Dig")
                        + " at a cell: click it, or type its column and row, such as CD.",
                "A miss tells you the straight-line distance to the nearest treasure that is still buried."
                        + (options.get(MARKS).equals("distance")
                                ? " On the field it is rounded to a whole number."
                                : "")
                        + (options.number(TREASURES) > 1
                                ? " A mark is dimmed once the treasure that it measured is found."
                                : ""),
                "Find every treasure in as few tries as you can. Q alone gives up.");
    }

    /** Gives the size of the field, once it is known. */
    @Override
    public Map<String, String> chosen(Search search) {
        Field field = search.field();
        return field == null ? Map.of() : Map.of(SIZE.name(), field.size().text());
    }

    /** The day's field is small enough for a phone. */
    @Override
    public Optional<Map<String, String>> dailyOptions() {
        return Optional.of(Map.of(SIZE.name(), "14x14"));
    }

    /** Lists what can be chosen before the start. */
    @Override
    public List<Option> options() {
        return List.of(SIZE, TREASURES, REPEATS, MARKS);
    }

    /** Prints the opening, and buries the treasure at once if the size is an option. */
    @Override
    public Search start(Options options, Console console) {
        console.say(TITLE);
        console.say(STORY);
        Search.Rules rules = new Search.Rules(
                options.number(TREASURES),
                options.get(REPEATS).equals("allow"),
                options.get(MARKS).equals("distance"));
        Search search = new Search(rules, null, false);
        return Size.parse(options.get(SIZE))
                .map(size -> bury(search, size, console))
                .orElse(search);
    }

    /** Answers one command: quitting, a size or a dig. */
    @Override
    public Search apply(Search search, Command command, Console console) {
        if (command.capitals().equals("Q")) {
            console.say(FAREWELL);
            return search.givenUp();
        }
        Field field = search.field();
        return field == null ? chooseSize(search, command, console) : dig(search, field, command, console);
    }

    /** Takes the size of the field, or refuses it. */
    private static Search chooseSize(Search search, Command command, Console console) {
        Optional<Size> size = Size.parse(command.text());
        if (size.isEmpty()) {
            console.say(BAD_SIZE);
            return search;
        }
        return bury(search, size.get(), console);
    }

    /** Draws a cell for each treasure, again while that cell is taken, and prints the field. */
    private static Search bury(Search search, Size size, Console console) {
        List<Cell> buried = new ArrayList<>();
        while (buried.size() < search.rules().treasures()) {
            Cell cell = size.cell(console.drawSecret(size.area(), "Cell of treasure " + (buried.size() + 1)));
            if (!buried.contains(cell)) {
                buried.add(cell);
            }
        }
        return show(search, Field.untouched(size, buried), console);
    }

    /** Digs at the cell named, unless it is off the field or a blocked repeat. */
    private static Search dig(Search search, Field field, Command command, Console console) {
        Size size = field.size();
        Optional<Cell> cell = Cell.parse(command.capitals()).filter(size::contains);
        if (cell.isEmpty()) {
            console.say(OFF_THE_FIELD, size.lastColumn(), size.lastRow());
            return search;
        }
        if (field.isDug(cell.get()) && !search.rules().allowsRepeats()) {
            console.say(ALREADY_DUG, cell.get().name());
            return search;
        }
        Field dug = field.dig(cell.get());
        Search next = show(search, dug, console);
        reportLatestTry(dug, console);
        return next;
    }

    /** Prints this field, and makes it the one being searched. */
    private static Search show(Search search, Field field, Console console) {
        Search next = search.with(field);
        console.printArt(() -> HuntArt.field(next, field).text());
        return next;
    }

    /** Says how far off the latest dig was, or what it found. */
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

    /** Asks for the size until there is a field, and then for a dig. */
    @Override
    public FormattedMessage prompt(Search search, Wording wording) {
        return wording.phrase(search.field() == null ? SIZE_PROMPT : DIG_PROMPT);
    }

    /** Says how the hunt ended, once it is won or given up. */
    @Override
    public Optional<String> outcome(Search search) {
        return search.quit() || search.isWon() ? Optional.of(summary(search) + ".") : Optional.empty();
    }

    /** Gives the page its board and buttons. */
    @Override
    public Screen screen(Search search, Wording wording) {
        return HuntScreen.of(search, List.of());
    }

    /** Lights up the cells that still fit. */
    @Override
    public Screen screenWithHint(Search search, Wording wording) {
        Field field = search.field();
        return HuntScreen.of(
                search, field == null ? List.of() : HuntHint.on(field).fitting());
    }

    /** The troll watches from the side, once the field has taken its place. */
    @Override
    public Optional<Board> portrait(Search search) {
        return Optional.ofNullable(search.field()).map(field -> HuntArt.face(search));
    }

    /** Says in one line how far the hunt has come. */
    @Override
    public String summary(Search search) {
        return HuntScreen.summary(search);
    }

    /** The score is a number of tries. */
    @Override
    public Optional<ScoreUnit> unit() {
        return Optional.of(new ScoreUnit("try", "tries"));
    }

    /** Only a hunt that is won has a score. */
    @Override
    public Optional<Integer> score(Search search) {
        return Optional.ofNullable(search.field())
                .filter(field -> search.isWon())
                .map(Field::tries);
    }

    /** With one treasure, digs in the two top corners fix its cell. */
    @Override
    public Optional<Integer> par(Search search) {
        return search.rules().treasures() == 1 ? Optional.of(3) : Optional.empty();
    }

    /** The hint is given only what the player has been told, so it cannot give a treasure away. */
    @Override
    public Optional<Hint> hint(Search search) {
        return Optional.ofNullable(search.field()).map(HuntHint::on);
    }

    /** With several treasures, a distance may be to any of them, so there is no one list of cells to narrow down. */
    @Override
    public Optional<PlayerKnowledge> knowledge(Search search) {
        Field field = search.field();
        if (field == null || search.rules().treasures() > 1) {
            return Optional.empty();
        }
        Set<Cell> cells = Set.copyOf(HuntHint.on(field).possibleCells());
        return Optional.of(new PlayerKnowledge(
                "cells where the treasure could be", cells, field.found().size(), 0));
    }

    /** Lists what a student's program would hold now. */
    @Override
    public List<Variable> variables(Search search) {
        Field field = search.field();
        if (field == null) {
            return List.of();
        }
        Optional<Field.Try> latest = field.latest().stream().findFirst();
        return List.of(
                Variable.of("width", field.size().width()),
                Variable.of("height", field.size().height()),
                Variable.secret("treasures", Cell.names(field.buried())),
                Variable.of("treasures_left", field.buried().size()),
                Variable.of("tries", field.tries()),
                Variable.of("dig", latest.map(dig -> dig.cell().name()).orElse("")),
                Variable.of("distance", latest.map(dig -> dig.distance().text()).orElse("")));
    }
}
