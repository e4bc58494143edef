package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.engine.Game;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.play.log.HelpUsed;
import dev.labarcade.play.log.StoredRun;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A student's result for an activity that asks them to play a game. Until the student completes the game, the result
 * describes their latest attempt. Their first completion then becomes the permanent result.
 *
 * @param hadHeadStart whether the student could have known the game's secret, such as where the treasure is, before
 *     playing
 * @param undosSince how many moves the student undid after completing the game. These undos do not change the score.
 */
public record PlayActivityResult(
        @Nullable String runId,
        Status status,
        String progress,
        @Nullable Integer score,
        @Nullable Integer par,
        int undos,
        int undosSince,
        int hints,
        boolean hadHeadStart,
        Instant at)
        implements ActivityResult {

    public enum Status {
        STARTED,
        DONE,
        /**
         * The student began the run while the activity was open, but finished the run while the activity was closed.
         */
        NOT_COUNTED
    }

    static PlayActivityResult underWay(StoredRun run) {
        return notDone(run, Status.STARTED, run.progress());
    }

    static PlayActivityResult notCounted(StoredRun run) {
        return notDone(run, Status.NOT_COUNTED, "Not counted: finished after the activity was closed");
    }

    private static PlayActivityResult notDone(StoredRun run, Status status, String progress) {
        return new PlayActivityResult(
                run.id(),
                status,
                progress,
                null,
                null,
                run.undos(),
                0,
                run.hints(),
                run.hadHeadStart(),
                run.lastActivity());
    }

    @Override
    public boolean isDone() {
        return status == Status.DONE;
    }

    @Override
    public Instant lastActivity() {
        return at;
    }

    /**
     * Returns the path of a replay that ends with this result, or null if the run has been deleted. If the student
     * completed the game and then used undo, the replay stops just before that undo.
     */
    @Override
    public @Nullable String replayPath() {
        if (runId == null) {
            return null;
        }
        return undosSince == 0 ? PlayPaths.replay(runId) : PlayPaths.replayBeforeUndo(runId, undos + 1);
    }

    /**
     * Returns the student's progress as text for the results table. Undos and hints are left out, because the table has
     * columns for them.
     */
    @Override
    public String tableText() {
        return progress + new HelpUsed(0, 0, score != null && hadHeadStart).suffix();
    }

    @Override
    public String outcome(Activity activity) {
        return switch (status) {
            case STARTED -> "Started";
            case NOT_COUNTED -> "Not counted";
            case DONE -> scoreWithHelp(activity.setup().game());
        };
    }

    /** Returns a text such as "3 tries, with 1 undo", or an empty string for a game that has no score. */
    private String scoreWithHelp(Game<?> game) {
        if (score == null || game.unit().isEmpty()) {
            return "";
        }
        return game.unit().get().count(score) + new HelpUsed(undos, hints, hadHeadStart).suffix();
    }
}
