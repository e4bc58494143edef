package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.log.HelpUsed;
import dev.labarcade.play.log.StoredRun;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The first run that was done, as it stood then; or until there is one, the run under way.
 *
 * @param undosSince how many undos the player has made in the run since it was done
 */
public record RunResult(
        @Nullable String runId,
        Status status,
        String progress,
        @Nullable Integer score,
        @Nullable Integer par,
        int undos,
        int undosSince,
        int hints,
        Instant at)
        implements ActivityResult {

    public enum Status {
        STARTED,
        DONE,
        /** The run was begun while its activity was open, but finished while it was closed. */
        NOT_COUNTED
    }

    static RunResult underWay(StoredRun run) {
        return notDone(run, Status.STARTED, run.progress());
    }

    static RunResult notCounted(StoredRun run) {
        return notDone(run, Status.NOT_COUNTED, "Not counted: finished after the activity was closed");
    }

    private static RunResult notDone(StoredRun run, Status status, String progress) {
        return new RunResult(run.id(), status, progress, null, null, run.undos(), 0, run.hints(), run.lastActivity());
    }

    @Override
    public boolean isDone() {
        return status == Status.DONE;
    }

    @Override
    public Instant lastActivity() {
        return at;
    }

    /** Only an undo can take a finished game back, so the run still shows it until the first undo after it was done. */
    @Override
    public @Nullable String replayPath() {
        if (runId == null) {
            return null;
        }
        return undosSince == 0 ? PlayPaths.replay(runId) : PlayPaths.replayBeforeUndo(runId, undos + 1);
    }

    /** Returns the words that follow the score if it took undos or hints, such as ", with 1 undo". */
    public String helpSuffix() {
        return score == null ? "" : new HelpUsed(undos, hints, false).suffix();
    }

    @Override
    public String outcome(Activity activity) {
        return switch (status) {
            case STARTED -> "Started";
            case NOT_COUNTED -> "Not counted";
            case DONE ->
                activity.setup()
                        .game()
                        .unit()
                        .flatMap(unit -> Optional.ofNullable(score).map(unit::count))
                        .map(count -> count + helpSuffix())
                        .orElse("");
        };
    }
}
