package dev.labarcade.play.web;

import dev.labarcade.play.move.MoveOutcome;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A message that tells the player about the result of their last request. */
enum Notice {
    OUTDATED("This game has moved on in another tab or on another device, so that was not played. Here it is now."),
    PLAYED_ELSEWHERE(
            "This game has moved on in another tab or on another device. Here it is now, so check your last moves."),
    NOTHING_TO_UNDO("There is nothing to undo."),
    NO_HINT("There is no hint to give here."),
    DELETED("Your runs are deleted.");

    private final String text;

    Notice(String text) {
        this.text = text;
    }

    static Optional<Notice> of(MoveOutcome outcome) {
        return switch (outcome.kind()) {
            case OUTDATED -> Optional.of(OUTDATED);
            case PLAYED_ELSEWHERE -> Optional.of(PLAYED_ELSEWHERE);
            case NOTHING_TO_UNDO -> Optional.of(NOTHING_TO_UNDO);
            case NO_HINT -> Optional.of(NO_HINT);
            case PLAYED, REPEATED, NOTHING_TO_PLAY, OVERTAKEN -> Optional.empty();
        };
    }

    /** Returns the text of the notice with the given {@link #key}, or null if there is no such notice. */
    static @Nullable String textOf(@Nullable String key) {
        for (Notice notice : values()) {
            if (notice.key().equals(key)) {
                return notice.text;
            }
        }
        return null;
    }

    String text() {
        return text;
    }

    /**
     * Returns the value that stands for this notice in a URL, so that a redirect can tell the next page to show the
     * notice.
     */
    String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
