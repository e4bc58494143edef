package dev.labarcade.play.session;

import dev.labarcade.engine.Hint;
import dev.labarcade.engine.PrintedItem;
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
public record DialogueEntry(
        int turn,
        String kind,
        @Nullable String echo,
        List<Reply> replies,
        @Nullable Integer undoneTurn) {

    /**
     * One reply.
     *
     * @param art what to show in place of the words, which a screen reader still gets
     */
    public record Reply(String words, @Nullable String art) {}

    public static DialogueEntry of(int turn, Step step) {
        Step.Input input = step.input();
        return new DialogueEntry(turn, "command", input == null ? null : input.echo(), lines(step), null);
    }

    public static DialogueEntry hint(int turn, Hint hint) {
        return new DialogueEntry(turn, "hint", null, List.of(new Reply("Hint: " + hint.text(), null)), null);
    }

    public boolean isHint() {
        return kind.equals("hint");
    }

    public static DialogueEntry undo(int turn, String command, int undoneTurn) {
        return new DialogueEntry(
                turn, "undo", null, List.of(new Reply("Took back \"" + command + "\".", null)), undoneTurn);
    }

    /** Art and headings are left out: the page shows them as its board. */
    private static List<Reply> lines(Step step) {
        List<Reply> lines = new ArrayList<>();
        for (PrintedItem printed : step.printed()) {
            if (printed instanceof PrintedItem.Line line && !line.text().isEmpty()) {
                lines.add(new Reply(line.phrase().text(), null));
            } else if (printed instanceof PrintedItem.Banner banner) {
                lines.add(new Reply(banner.phrase().text(), banner.text()));
            } else if (printed instanceof PrintedItem.Remark remark) {
                lines.add(new Reply(remark.words().get(), null));
            }
        }
        return List.copyOf(lines);
    }
}
