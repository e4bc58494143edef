package dev.labarcade.play.move;

import dev.labarcade.play.session.SessionRun;
import java.util.Optional;

/**
 * The result of trying to play a move.
 *
 * @param run the run as it is now
 * @param before the run as it was before the move, or empty if this request did not play the move
 */
public record MoveOutcome(Kind kind, SessionRun run, Optional<SessionRun> before) {

    public enum Kind {
        PLAYED,
        /**
         * An earlier request has already played the move, and the browser sent the move again because the response was
         * lost.
         */
        REPEATED,
        /** The move was not played, because the run has had other moves that the page has not seen. */
        OUTDATED,
        /**
         * The commands were not played, because another request has already played at least the first of them. This
         * happens when a second tab has sent the same commands.
         */
        PLAYED_ELSEWHERE,
        /** Nothing was played, because the commands were all blank, the game had ended, or the prompt had changed. */
        NOTHING_TO_PLAY,
        NOTHING_TO_UNDO,
        NO_HINT,
        /**
         * The move was not stored, because another request changed the run first. {@link MoveService} then tries again.
         */
        OVERTAKEN
    }

    /** Returns whether the run has had other moves that the page did not know about. */
    public boolean isConflict() {
        return kind == Kind.OUTDATED || kind == Kind.PLAYED_ELSEWHERE;
    }

    static MoveOutcome played(SessionRun before, SessionRun after) {
        return new MoveOutcome(Kind.PLAYED, after, Optional.of(before));
    }

    static MoveOutcome unchanged(Kind why, SessionRun run) {
        return new MoveOutcome(why, run, Optional.empty());
    }
}
