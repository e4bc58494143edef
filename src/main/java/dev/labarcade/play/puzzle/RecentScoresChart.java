package dev.labarcade.play.puzzle;

import dev.labarcade.engine.Game;
import dev.labarcade.play.log.Attempt;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A bar chart of a player's latest scores in one game's puzzles. Each score is compared with par, the puzzle's target
 * score.
 */
public record RecentScoresChart(String title, List<Bar> bars) {

    private static final int MAX_BARS = 14;

    /**
     * The bar for one result. The target score, called par, differs from day to day. To make the days comparable, each
     * bar is scaled so that a score equal to par fills a third of the chart's width.
     *
     * @param percent the bar's length: 0 if the puzzle was given up, and 100 for a score of three times par or more
     */
    public record Bar(PuzzleProgress result, double percent, boolean isOverPar) {

        static Bar of(PuzzleProgress result) {
            Attempt attempt = Objects.requireNonNull(result.attempt());
            if (attempt.score() == null || attempt.par() == null) {
                return new Bar(result, 0, false);
            }
            double percent = Math.min(100, 100.0 * attempt.score() / (3 * attempt.par()));
            return new Bar(result, percent, attempt.score() > attempt.par());
        }
    }

    /** Returns a chart for each game in which the player has finished a puzzle. */
    static List<RecentScoresChart> allOf(PuzzleHistory history) {
        List<RecentScoresChart> charts = new ArrayList<>();
        for (Game<?> game : history.games()) {
            List<Bar> bars = history.finished().stream()
                    .filter(result -> result.puzzle().game().equals(game))
                    .limit(MAX_BARS)
                    .map(Bar::of)
                    .toList();
            if (!bars.isEmpty()) {
                charts.add(new RecentScoresChart(game.about().title(), bars));
            }
        }
        return charts;
    }
}
