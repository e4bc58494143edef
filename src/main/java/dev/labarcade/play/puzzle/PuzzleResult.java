package dev.labarcade.play.puzzle;

import dev.labarcade.play.log.Attempt;
import dev.labarcade.play.log.StoredRun;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * How one player stands with one puzzle.
 *
 * @param attempt null if they have not begun it
 * @param run the attempt's run, unless that has been deleted
 */
public record PuzzleResult(
        Puzzle puzzle, @Nullable Attempt attempt, @Nullable StoredRun run) {

    /** Returns whether the player has solved the puzzle or given it up. */
    public boolean isFinished() {
        return attempt != null && attempt.finishedAt() != null;
    }

    public boolean isSolved() {
        return attempt != null && attempt.score() != null;
    }

    public boolean countsForStreak() {
        if (attempt == null || attempt.finishedAt() == null) {
            return false;
        }
        return isSolved()
                && LocalDate.ofInstant(attempt.finishedAt(), ZoneOffset.UTC).equals(puzzle.day());
    }

    /** Returns whether the result was made by some run other than this one, which can then only be practice. */
    public boolean isFromAnotherRunThan(String runId) {
        return attempt != null && isFinished() && !attempt.runId().equals(runId);
    }

    /** Describes the result, as in "4 tries (par 3), with 1 hint". Returns an empty text if the puzzle is not begun. */
    public String text() {
        if (attempt == null || !isFinished()) {
            return run == null ? "" : run.summary();
        }
        if (attempt.score() == null) {
            return "Gave up";
        }
        String score = puzzle.game().unit().orElseThrow().count(attempt.score());
        return score + " (par " + attempt.par() + ")" + attempt.help().suffix();
    }
}
