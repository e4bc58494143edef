package dev.labarcade.play.puzzle;

import dev.labarcade.engine.Game;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * All of one player's puzzle results, and the statistics that are calculated from the results.
 *
 * @param games the games that have a daily puzzle
 */
public record PuzzleHistory(Map<Puzzle, PuzzleProgress> results, List<Game<?>> games, LocalDate today) {

    public PuzzleProgress of(Puzzle puzzle) {
        return results.getOrDefault(puzzle, new PuzzleProgress(puzzle, null, null));
    }

    public List<PuzzleProgress> on(LocalDate day) {
        return games.stream().map(game -> of(new Puzzle(game, day))).toList();
    }

    /** Returns the results of the puzzles that were solved or given up, with the latest day first. */
    public List<PuzzleProgress> finished() {
        return results.values().stream()
                .filter(PuzzleProgress::isFinished)
                .sorted(Comparator.comparing(result -> result.puzzle().day(), Comparator.reverseOrder()))
                .toList();
    }

    public long solvedCount() {
        return results.values().stream().filter(PuzzleProgress::isSolved).count();
    }

    /**
     * Returns the number of consecutive days, up to today, on which the player solved one of that day's puzzles. If the
     * player has solved none of today's yet, the count ends at yesterday.
     */
    public int currentStreak() {
        Set<LocalDate> days = streakDays();
        return streakEndingOn(days.contains(today) ? today : today.minusDays(1), days);
    }

    public int longestStreak() {
        Set<LocalDate> days = streakDays();
        int longest = 0;
        for (LocalDate day : days) {
            if (!days.contains(day.plusDays(1))) {
                longest = Math.max(longest, streakEndingOn(day, days));
            }
        }
        return longest;
    }

    /** Returns the days on which the player solved at least one of that day's puzzles. */
    private Set<LocalDate> streakDays() {
        return results.values().stream()
                .filter(PuzzleProgress::countsForStreak)
                .map(result -> result.puzzle().day())
                .collect(Collectors.toSet());
    }

    private static int streakEndingOn(LocalDate last, Set<LocalDate> days) {
        int length = 0;
        while (days.contains(last.minusDays(length))) {
            length++;
        }
        return length;
    }
}
