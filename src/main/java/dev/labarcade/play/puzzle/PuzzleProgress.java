package dev.labarcade.play.puzzle;

import dev.labarcade.play.log.Attempt;
import dev.labarcade.play.log.StoredRun;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * One player's progress on one daily puzzle.
 *
 * @param attempt the player's attempt, or null if the player has not begun the puzzle
 * @param run the attempt's run, or null if there is no attempt or the run has been deleted
 */
public record PuzzleProgress(
        Puzzle puzzle, @Nullable Attempt attempt, @Nullable StoredRun run) {

    /** Returns whether the player has solved the puzzle or given it up. */
    public boolean isFinished() {
        return attempt != null && attempt.finishedAt() != null;
    }

    public boolean isSolved() {
        return attempt != null && attempt.score() != null;
    }

    /** Returns the symbol that the calendar shows for a puzzle that is solved, given up or unfinished. */
    public String symbol() {
        if (isSolved()) {
            return "✓";
        }
        return isFinished() ? "✗" : "·";
    }

    /** Returns whether the player solved the puzzle on the day that it was published, in UTC. */
    public boolean countsForStreak() {
        if (attempt == null || attempt.finishedAt() == null) {
            return false;
        }
        return isSolved()
                && LocalDate.ofInstant(attempt.finishedAt(), ZoneOffset.UTC).equals(puzzle.day());
    }

    /**
     * Returns whether the player has already finished this puzzle in a different play-through from the given one. Only
     * the first finish counts, and playing the puzzle again is just practice.
     */
    public boolean isFromAnotherRunThan(String runId) {
        return attempt != null && isFinished() && !attempt.runId().equals(runId);
    }

    /**
     * Describes the result, as in "4 tries (par 3), with 1 hint". Returns an empty string if the player has not begun
     * the puzzle.
     */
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
