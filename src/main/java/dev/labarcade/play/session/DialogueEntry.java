package dev.labarcade.play.session;

import dev.labarcade.engine.Hint;
import dev.labarcade.engine.PrintedItem;
import dev.labarcade.engine.Step;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The text that the play page shows for one log entry.
 *
 * @param turn the entry's position in the log, counting from 1, or 0 for the game's opening
 * @param kind "command", "undo" or "hint", which is used as a CSS class
 * @param echo the prompt followed by the player's command, or null if the entry has no command
 * @param undoneTurn the turn of the command that this entry cancelled, or null if the entry is not an undo
 */
public record DialogueEntry(
        int turn,
        String kind,
        @Nullable String echo,
        List<Reply> replies,
        @Nullable Integer undoneTurn) {

    /**
     * One message from the game.
     *
     * @param art ASCII art to display in place of the words, or null. A screen reader always reads the words.
     */
    public record Reply(String words, @Nullable String art) {}

    public static DialogueEntry of(int turn, Step step) {
        Step.Input input = step.input();
        return new DialogueEntry(turn, "command", input == null ? null : input.echo(), repliesOf(step), null);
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

    /**
     * Returns the messages that a step printed. Pictures and headings are left out, because the page's board shows
     * them.
     */
    private static List<Reply> repliesOf(Step step) {
        List<Reply> replies = new ArrayList<>();
        for (PrintedItem printed : step.printed()) {
            if (printed instanceof PrintedItem.Line line && !line.text().isEmpty()) {
                replies.add(new Reply(line.phrase().text(), null));
            } else if (printed instanceof PrintedItem.Banner banner) {
                replies.add(new Reply(banner.phrase().text(), banner.text()));
            } else if (printed instanceof PrintedItem.Remark remark) {
                replies.add(new Reply(remark.words().get(), null));
            }
        }
        return List.copyOf(replies);
    }
}
