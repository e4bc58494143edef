package dev.labarcade.games.hunt;

import dev.labarcade.engine.About;
import dev.labarcade.engine.Assignment;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Console;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Hint;
import dev.labarcade.engine.Option;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Screen;
import dev.labarcade.engine.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rules of The Troll's Treasure. */
public final class Hunt implements Game<Search> {

    private static final Option SIZE = new Option(
            "size",
            "Field size",
            "",
            "from 5x5 to 26x26, such as 10 or 12x8",
            List.of(),
            value -> Size.parse(value).map(Size::text));
    private static final Option TREASURES = Option.number("treasures", "Treasures", 1, 5, 1);
    private static final Option REPEATS = Option.oneOf("repeats", "Digging a cell again", "block", "allow");
    private static final Option MARKS = Option.oneOf("marks", "Mark a miss with", "x", "distance");

    private static final About ABOUT = new About(
            "hunt",
            "The Troll's Treasure",
            "Dig up a troll's hoard. Each miss tells you how far off you were.",
            HuntArt.picture());

    @Override
    public About about() {
        return ABOUT;
    }

    @Override
    public List<String> howToPlay(Options options) {
        return List.of(
                (options.get(SIZE).isEmpty() ? "Choose the size of the field. Then dig" : "Dig")
                        + " at a cell: click it, or type its column and row, such as CD.",
                "A miss tells you the straight-line distance to the nearest treasure that is still buried.",
                "Find every treasure in as few tries as you can. Q alone gives up.");
    }

    @Override
    public Map<String, String> chosen(Search search) {
        Field field = search.field();
        return field == null ? Map.of() : Map.of(SIZE.name(), field.size().text());
    }

    @Override
    public List<Option> options() {
        return List.of(SIZE, TREASURES, REPEATS, MARKS);
    }

    @Override
    public Search start(Options options, Console console) {
        console.print(ABOUT.title());
        console.print("A troll has buried treasure in a field.");
        Search.Rules rules = new Search.Rules(
                options.number(TREASURES),
                options.get(REPEATS).equals("allow"),
                options.get(MARKS).equals("distance"));
        Search search = new Search(rules, null, false);
        return Size.parse(options.get(SIZE))
                .map(size -> bury(search, size, console))
                .orElse(search);
    }

    @Override
    public Search apply(Search search, Command command, Console console) {
        if (command.capitals().equals("Q")) {
            console.print("The troll keeps the treasure.");
            return search.givenUp();
        }
        Field field = search.field();
        return field == null ? chooseSize(search, command, console) : dig(search, field, command, console);
    }

    private static Search chooseSize(Search search, Command command, Console console) {
        Optional<Size> size = Size.parse(command.text());
        if (size.isEmpty()) {
            console.print("The field must be from 5x5 to 26x26.");
            return search;
        }
        return bury(search, size.get(), console);
    }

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

    private static Search dig(Search search, Field field, Command command, Console console) {
        Size size = field.size();
        Optional<Cell> cell = Cell.parse(command.capitals()).filter(size::contains);
        if (cell.isEmpty()) {
            console.print("That is not on the field. Columns are A to " + size.lastColumn() + ", rows A to "
                    + size.lastRow() + ".");
            return search;
        }
        if (field.isDug(cell.get()) && !search.rules().allowsRepeats()) {
            console.print("You already dug at " + cell.get().name() + ".");
            return search;
        }
        Field dug = field.dig(cell.get());
        Search next = show(search, dug, console);
        reportLatestTry(dug, console);
        return next;
    }

    private static Search show(Search search, Field field, Console console) {
        Search next = search.with(field);
        console.printFrame(() -> HuntArt.field(next, field).text());
        return next;
    }

    private static void reportLatestTry(Field field, Console console) {
        Field.Try dig = field.latest().get(0);
        if (!dig.isHit()) {
            console.print("No treasure at " + dig.cell().name() + ". Distance: "
                    + dig.distance().text());
            return;
        }
        console.print("You found a treasure at " + dig.cell().name() + "!");
        console.print(
                field.buried().isEmpty()
                        ? "You beat the troll in " + HuntScreen.tries(field) + "!"
                        : "Treasures left: " + field.buried().size());
    }

    @Override
    public String prompt(Search search) {
        return search.field() == null
                ? "Field size (5 to 26, such as 10 or 12x8): "
                : "Dig where (column then row, such as CD; q=quit)? ";
    }

    @Override
    public Optional<String> outcome(Search search) {
        return search.quit() || search.isWon() ? Optional.of(summary(search) + ".") : Optional.empty();
    }

    @Override
    public Screen screen(Search search) {
        return HuntScreen.of(search);
    }

    @Override
    public String summary(Search search) {
        return HuntScreen.summary(search);
    }

    @Override
    public Optional<String> par(Search search) {
        return search.rules().treasures() == 1 ? Optional.of("3 tries") : Optional.empty();
    }

    /** The hint is given only what the player has been told, so it cannot give a treasure away. */
    @Override
    public Optional<Hint> hint(Search search) {
        return Optional.ofNullable(search.field())
                .map(field -> new HuntHint(
                        field.size(),
                        field.holes(),
                        field.found(),
                        field.buried().size()));
    }

    @Override
    public List<Variable> variables(Search search) {
        Field field = search.field();
        if (field == null) {
            return List.of();
        }
        return List.of(
                Variable.of("width", field.size().width()),
                Variable.of("height", field.size().height()),
                Variable.secret("treasures", Cell.names(field.buried())),
                Variable.of("treasures_left", field.buried().size()),
                Variable.of("tries", field.tries()),
                Variable.of(
                        "dig",
                        field.tries() == 0 ? "" : field.latest().get(0).cell().name()),
                Variable.of(
                        "distance",
                        field.tries() == 0
                                ? ""
                                : field.latest().get(0).distance().text()));
    }

    @Override
    public Assignment assignment() {
        return HuntAssignment.write();
    }
}
