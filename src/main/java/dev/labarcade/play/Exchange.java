package dev.labarcade.play;

import dev.labarcade.engine.Hint;
import dev.labarcade.engine.Printed;
import dev.labarcade.engine.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the log as the page tells it.
 *
 * @param turn its place in the log, from 1; 0 for the opening
 * @param kind "command", "undo" or "hint", for the style sheet
 * @param echo the prompt and the command, if there was one
 * @param undoneTurn for an undo, the turn of the command that it cancelled
 */
public record Exchange(
        int turn,
        String kind,
        @Nullable String echo,
        List<Line> replies,
        @Nullable Integer undoneTurn) {

    /**
     * One reply.
     *
     * @param art what to show in place of the words, which a screen reader still gets
     */
    public record Line(String words, @Nullable String art) {}

    public static Exchange opening(Step step) {
        return new Exchange(0, "command", null, lines(step), null);
    }

    public static Exchange command(int turn, String prompt, String command, Step step) {
        return new Exchange(turn, "command", prompt + command, lines(step), null);
    }

    static Exchange hint(int turn, Hint hint) {
        return new Exchange(turn, "hint", null, List.of(new Line("Hint: " + hint.text(), null)), null);
    }

    static Exchange undo(int turn, String command, int undoneTurn) {
        return new Exchange(turn, "undo", null, List.of(new Line("Took back \"" + command + "\".", null)), undoneTurn);
    }

    /** Frames are left out: the page shows them as its board. */
    private static List<Line> lines(Step step) {
        List<Line> lines = new ArrayList<>();
        for (Printed printed : step.printed()) {
            if (printed instanceof Printed.Message message) {
                lines.add(new Line(message.words(), null));
            } else if (printed instanceof Printed.Banner banner) {
                lines.add(new Line(banner.words(), banner.text()));
            }
        }
        return List.copyOf(lines);
    }
}
