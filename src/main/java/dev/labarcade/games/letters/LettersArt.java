package dev.labarcade.games.letters;

import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.Board.Span;
import dev.labarcade.engine.screen.Canvas;
import dev.labarcade.engine.screen.ColourRole;

/** Draws the ASCII art of Guess My Letter: the computer opponent (the AI), the alphabet and the trophy. */
final class LettersArt {

    private static final int WIDTH = 39;
    private static final int LETTERS_A_ROW = 13;
    private static final String HEAD = """
                      (*)
                _______|_______
               /               \\
             _|                 |_
            |_|                 |_|
              |                 |
               \\_______________/
            """;

    private LettersArt() {}

    static Board board(LettersState state) {
        Round round = state.round();
        Canvas canvas = new Canvas(WIDTH, 13);
        drawAi(canvas, 8, state.mood());
        char first = round.first();
        char last = round.last();
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            int index = letter - 'A';
            Span mark = mark(round, letter, letter >= first && letter <= last);
            canvas.draw(8 + 2 * (index / LETTERS_A_ROW), 3 * (index % LETTERS_A_ROW), mark.text(), mark.role());
        }
        return canvas.draw(12, 4, "POSSIBLE", ColourRole.LABEL)
                .draw(12, 15, "[TRIED]", ColourRole.TRAIL)
                .draw(12, 25, "ruled out", ColourRole.FAINT)
                .board();
    }

    private static Span mark(Round round, char letter, boolean isPossible) {
        if (round.hasTried(letter)) {
            return letter == round.secret()
                    ? new Span("*" + letter + "*", ColourRole.TREASURE)
                    : new Span("[" + letter + "]", ColourRole.TRAIL);
        }
        return isPossible
                ? new Span(" " + letter, ColourRole.LABEL)
                : new Span(" " + Character.toLowerCase(letter), ColourRole.FAINT);
    }

    private static void drawAi(Canvas canvas, int left, OpponentMood mood) {
        canvas.draw(0, left, HEAD, ColourRole.PLAIN).draw(2, left + 5, face(mood), ColourRole.HERO);
    }

    /** Returns the AI's eyebrows, eyes and mouth for a mood. */
    private static String face(OpponentMood mood) {
        return switch (mood) {
            case FRIENDLY -> "\n (o)     (o)\n\n   \\_____/";
            case SMUG -> " ___     ___\n (_o     (_o\n\n    _____/";
            case NERVOUS -> "  _/     \\_\n (o)     (o)\n            '\n   /\\/\\/\\/";
            case PUZZLED -> "         .-.\n (o)     (O)\n\n    ~~~~-  ?";
            case BORED -> "\n -=-     -=-\n\n   -------";
            case AMAZED -> " .-.     .-.\n (*)     (*)\n      _\n     (_)";
            case ASLEEP -> "            z\n '-'     '-'\n\n      o";
        };
    }

    /** Draws a trophy that shows the letter that the player found. */
    static Board cup(char letter) {
        return new Canvas(11, 6)
                .draw(0, 0, """
                  _______
                 (|     |)
                  |     |
                   \\___/
                    | |
                   _|_|_
                """, ColourRole.TREASURE)
                .draw(2, 5, String.valueOf(letter), ColourRole.HERO)
                .board();
    }

    static Board picture() {
        Canvas canvas = new Canvas(28, 8);
        drawAi(canvas, 2, OpponentMood.FRIENDLY);
        return canvas.draw(7, 3, "...ghijk mnopq...", ColourRole.FAINT)
                .draw(7, 11, "?", ColourRole.TREASURE)
                .board();
    }
}
