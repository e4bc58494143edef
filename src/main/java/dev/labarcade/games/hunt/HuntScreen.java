package dev.labarcade.games.hunt;

import dev.labarcade.engine.screen.Screen;
import dev.labarcade.engine.screen.Screen.Button;
import dev.labarcade.engine.text.TextUtils;
import java.util.List;
import java.util.Optional;

/** Builds the board, buttons and descriptions that the web page shows for The Troll's Treasure. */
final class HuntScreen {

    private static final Button QUIT = Button.of("Quit", "q");
    private static final List<Button> SIZES = List.of(
            Button.of("5x5", "5"),
            Button.main("10x10", "10"),
            Button.of("16x12", "16x12"),
            Button.of("26x26", "26"),
            QUIT);

    private HuntScreen() {}

    /**
     * Returns the screen that shows the field, with the cells in {@code lit} highlighted. Until the player has chosen a
     * field size, the screen shows the troll and buttons for choosing a size.
     */
    static Screen of(HuntState state, List<Cell> lit) {
        Field field = state.field();
        if (field == null) {
            String description = state.quit()
                    ? "The troll grins. Nothing was buried."
                    : "The troll waits with a spade. Choose a field from 5 by 5 to 26 by 26.";
            return new Screen(HuntArt.troll(), description, Screen.Input.LINE, SIZES, Optional.empty(), List.of());
        }
        return new Screen(
                HuntArt.field(state, field, lit),
                describe(state, field),
                Screen.Input.LINE,
                List.of(QUIT),
                Optional.of(HuntArt.grid(state, field)),
                field.latest().stream().map(dig -> fact(dig, field)).toList());
    }

    /** Returns one line that describes the player's progress. */
    static String summary(HuntState state) {
        Field field = state.field();
        if (field == null) {
            return state.quit() ? "Gave up before the first dig" : "Choosing a field";
        }
        if (state.isWon()) {
            return "Beat the troll in " + tries(field);
        }
        return (state.quit() ? "Gave up with " : "") + field.found().size() + " of "
                + state.rules().treasures() + " found in " + tries(field);
    }

    /** Returns the number of tries in words, such as "3 tries". */
    private static String tries(Field field) {
        return TextUtils.count(field.tries(), "try", "tries");
    }

    /** Describes the field in words, for a player who cannot see the board. */
    private static String describe(HuntState state, Field field) {
        if (state.quit()) {
            return "Still buried, and marked with a star: " + Cell.names(field.buried()) + ".";
        }
        if (state.isWon()) {
            return "Nothing is left in the field. You dug up " + Cell.names(field.found()) + ".";
        }
        return "Columns A to " + field.size().lastColumn() + ", rows A to "
                + field.size().lastRow() + ". " + TextUtils.count(field.buried().size(), "treasure", "treasures")
                + " to find, " + tries(field) + " so far."
                + (state.rules().marksDistance() ? " Marks are rounded." : "");
    }

    /** Returns a short description of one try, such as "CD 3.61" for a dig at cell CD that was 3.61 from a treasure. */
    private static String fact(Field.Try dig, Field field) {
        return dig.cell().name() + " " + (dig.isHit() ? "found" : dig.distance().text())
                + (field.stale().contains(dig.cell()) ? " (found since)" : "");
    }
}
