package dev.labarcade.play.log;

import dev.labarcade.engine.text.TextUtils;
import java.util.ArrayList;
import java.util.List;

/**
 * The help that a player had in reaching a score.
 *
 * @param headStart whether the player could have known the answer beforehand, as {@link HeadStartDetector} decides
 */
public record HelpUsed(int undos, int hints, boolean headStart) {

    public HelpUsed withoutHeadStart() {
        return new HelpUsed(undos, hints, false);
    }

    /** Describes the help, as in "1 undo and 2 hints". Returns an empty string if there was no help. */
    public String text() {
        List<String> parts = new ArrayList<>();
        if (undos > 0) {
            parts.add(TextUtils.count(undos, "undo", "undos"));
        }
        if (hints > 0) {
            parts.add(TextUtils.count(hints, "hint", "hints"));
        }
        if (headStart) {
            parts.add("a head start");
        }
        if (parts.size() == 3) {
            return parts.get(0) + ", " + parts.get(1) + " and " + parts.get(2);
        }
        return String.join(" and ", parts);
    }

    /** Returns the words to put after a score, such as ", with 1 undo", or an empty string if there was no help. */
    public String suffix() {
        return text().isEmpty() ? "" : ", with " + text();
    }
}
