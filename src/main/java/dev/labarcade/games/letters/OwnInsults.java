package dev.labarcade.games.letters;

import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Puts our insult in the place of a student's own. Theirs is any one line after a reply. It first comes after turn 25
 * or 26, and is optional on a winning turn and from then on.
 */
final class OwnInsults {

    private static final Set<LettersMessage> REPLIES = Set.of(
            LettersMessage.WRONG,
            LettersMessage.DIGIT,
            LettersMessage.SYMBOL,
            LettersMessage.RIGHT,
            LettersMessage.RIGHT_AT_ONCE);

    /** The text between the reply to a turn and the next prompt. */
    private record Gap(int turn, boolean isWin, int start, String text) {

        boolean isOneLine() {
            return text.matches("[^\\n]*\\S[^\\n]*\\n");
        }
    }

    private OwnInsults() {}

    static String replaced(Reading output, String ours) {
        List<Gap> gaps = gapsIn(output);
        Set<String> insults = gaps.stream()
                .filter(gap -> gap.turn() >= Letters.PATIENCE && gap.isOneLine())
                .map(Gap::text)
                .collect(Collectors.toSet());
        // A line that follows even the first turn is no insult that comes too soon, but text of some other kind.
        gaps.stream().filter(gap -> gap.turn() == 1).forEach(gap -> insults.remove(gap.text()));
        List<Reading.Edit> edits = new ArrayList<>();
        boolean hasInsulted = false;
        for (Gap gap : gaps) {
            boolean isInsult = insults.contains(gap.text());
            hasInsulted = gap.turn() >= Letters.PATIENCE && (hasInsulted || isInsult);
            boolean isExcused = gap.turn() > Letters.PATIENCE && gap.text().isEmpty() && (hasInsulted || gap.isWin());
            if (isInsult || isExcused) {
                edits.add(new Reading.Edit(
                        gap.start(),
                        gap.start() + gap.text().length(),
                        gap.turn() == Letters.PATIENCE ? "" : ours + "\n"));
            }
        }
        return output.edited(edits);
    }

    private static List<Gap> gapsIn(Reading output) {
        List<Gap> gaps = new ArrayList<>();
        int turn = 0;
        Item reply = null;
        for (Item item : output.items()) {
            if (item.isPrompt()) {
                if (reply != null) {
                    int start = Math.min(output.endOfLine(reply), item.start());
                    gaps.add(new Gap(
                            turn,
                            item.is(LettersMessage.AGAIN_PROMPT),
                            start,
                            output.text().substring(start, item.start())));
                }
                turn = item.number("number").orElse(0);
                reply = null;
            } else if (reply == null && REPLIES.stream().anyMatch(item::is)) {
                reply = item;
            }
        }
        return gaps;
    }
}
