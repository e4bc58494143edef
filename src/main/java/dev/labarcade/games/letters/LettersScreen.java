package dev.labarcade.games.letters;

import dev.labarcade.engine.screen.Screen;
import dev.labarcade.engine.screen.Screen.Button;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Builds the board, buttons and description that the web page shows for Guess My Letter. */
final class LettersScreen {

    private static final List<Button> LETTERS = IntStream.range(0, 26)
            .mapToObj(index -> Button.of(Character.toString('A' + index), Character.toString('a' + index)))
            .toList();
    private static final List<Button> YES_OR_NO = List.of(Button.main("Yes, again", "y"), Button.of("No, thanks", "n"));

    private LettersScreen() {}

    static Screen of(LettersState state) {
        boolean won = state.round().isWon();
        return new Screen(
                LettersArt.board(state),
                describe(state),
                won ? Screen.Input.LINE : Screen.Input.CHARACTER,
                won ? YES_OR_NO : LETTERS,
                Optional.empty(),
                List.of());
    }

    private static String describe(LettersState state) {
        Round round = state.round();
        String face = "The AI looks " + state.mood().name().toLowerCase(Locale.ROOT);
        if (round.isWon()) {
            return face + (state.over() ? "." : ". Type y for another round or n to stop, and press Enter.");
        }
        String left = round.first() == round.last()
                ? "only " + round.first() + " is left"
                : "its letter is from " + round.first() + " to " + round.last();
        return face + ", and " + left + "."
                + (state.clue() ? " The capital in its clue is " + round.secret() + "." : "");
    }
}
