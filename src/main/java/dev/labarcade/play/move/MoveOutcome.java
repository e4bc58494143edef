package dev.labarcade.play.move;

import dev.labarcade.play.session.SessionRun;
import java.util.Optional;

/**
 * What became of a move.
 *
 * @param run as it stands now
 * @param before the run that the move was played on, if it was played
 */
public record MoveOutcome(Kind kind, SessionRun run, Optional<SessionRun> before) {

    public enum Kind {
        PLAYED,
        /** It had been played already, and its answer was lost. */
        REPEATED,
        /** The run has moved on since the page last saw it. */
        OUTDATED,
        /** The run has moved on, and at least the start of this move was played, as when a second tab has sent it too. */
        PLAYED_ELSEWHERE,
        /** Its commands were all blank, or came too late. */
        NOTHING_TO_PLAY,
        NOTHING_TO_UNDO,
        NO_HINT,
        /** The database refused it, because the run was not as expected. {@link MoveService} then tries again. */
        OVERTAKEN
    }

    /** Returns whether the run has moved on from what the page expects. */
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
