package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.ScoreUnit;
import dev.labarcade.engine.text.TextUtils;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Summarises how a class is doing with one activity. It names no student, so it can be shown on the projector.
 *
 * @param done a text such as "4 of 5 done"
 * @param stuck a text that names the most common obstacle, such as a failing rule, or empty if no student is stuck
 * @param unknown a text that says how many students have rules that the checker could not decide, or empty if no
 *     student has any
 * @param spread the bars of a chart of the students' results, with the best result first
 */
public record ActivityOverview(String done, String stuck, String unknown, List<Bar> spread) {

    private static final int MAX_BARS = 6;

    public record Bar(String label, int students) {}

    public static ActivityOverview of(Activity activity, List<ProgressTable.Row> rows) {
        List<ProgressTable.Row> done =
                rows.stream().filter(ProgressTable.Row::isDone).toList();
        List<ProgrammingActivityResult> reports =
                rows.stream().flatMap(row -> Stream.ofNullable(row.report())).toList();
        List<PlayActivityResult> runs =
                done.stream().flatMap(row -> Stream.ofNullable(row.run())).toList();
        return new ActivityOverview(
                done.size() + " of " + rows.size() + " done",
                mostStuckOn(reports),
                withUnknownRules(reports),
                activity.isWritten()
                        ? barsOfRulesLeft(reports)
                        : barsOfScores(runs, activity.setup().game()));
    }

    private static String mostStuckOn(List<ProgrammingActivityResult> reports) {
        Map<String, Integer> studentsByCause = new TreeMap<>();
        for (ProgrammingActivityResult report : reports) {
            ReportSummary latest = report.latest();
            if (!report.isDone() && !latest.stuckOn().isEmpty()) {
                String cause =
                        latest.obstacle().orElse("Most often stuck on " + latest.stuckOn() + ": " + latest.title());
                studentsByCause.merge(cause, 1, Integer::sum);
            }
        }
        if (studentsByCause.isEmpty()) {
            return "";
        }
        Map.Entry<String, Integer> most = Collections.max(studentsByCause.entrySet(), Map.Entry.comparingByValue());
        return most.getKey() + " (" + TextUtils.count(most.getValue(), "student", "students") + ")";
    }

    private static String withUnknownRules(List<ProgrammingActivityResult> reports) {
        int students = (int) reports.stream()
                .filter(report -> !report.isDone() && !report.latest().unknown().isEmpty())
                .count();
        if (students == 0) {
            return "";
        }
        return TextUtils.count(students, "student has", "students have")
                + " unknown rules, which the checker could not decide.";
    }

    private static List<Bar> barsOfRulesLeft(List<ProgrammingActivityResult> reports) {
        List<Integer> rulesLeft = reports.stream()
                .map(ProgrammingActivityResult::best)
                .map(report -> report.ruleCount() - report.held())
                .toList();
        return barsFromZero("All rules hold", rulesLeft, "rule to go", "rules to go");
    }

    /**
     * Returns chart bars that count the students by how far their score is from par (the score that good play
     * achieves). If none of the runs has a par, the bars count the students by the score itself.
     */
    private static List<Bar> barsOfScores(List<PlayActivityResult> runs, Game<?> game) {
        if (game.unit().isEmpty()) {
            return List.of();
        }
        List<Integer> scores = new ArrayList<>();
        List<Integer> overPar = new ArrayList<>();
        for (PlayActivityResult run : runs) {
            if (run.score() != null) {
                scores.add(run.score());
                if (run.par() != null) {
                    overPar.add(run.score() - run.par());
                }
            }
        }
        if (overPar.isEmpty()) {
            ScoreUnit unit = game.unit().get();
            return bars(scores, unit.one(), unit.many());
        }
        List<Bar> bars = new ArrayList<>();
        bars.add(new Bar("Under par", countBetween(overPar, Integer.MIN_VALUE, -1)));
        bars.addAll(barsFromZero("At par", overPar, "over par", "over par"));
        return bars;
    }

    /**
     * Returns the bars of a histogram of {@code numbers}, which holds one number per student. Zero gets a bar of its
     * own, and positive numbers are grouped into ranges. Negative numbers are left out.
     */
    private static List<Bar> barsFromZero(String labelOfZero, List<Integer> numbers, String singular, String plural) {
        List<Bar> bars = new ArrayList<>();
        bars.add(new Bar(labelOfZero, Collections.frequency(numbers, 0)));
        bars.addAll(bars(numbers.stream().filter(number -> number > 0).toList(), singular, plural));
        return bars;
    }

    /**
     * Groups the numbers into ranges of equal width, and returns a bar for each with a label such as "3 to 4 tries".
     */
    private static List<Bar> bars(List<Integer> numbers, String singular, String plural) {
        if (numbers.isEmpty()) {
            return List.of();
        }
        int least = Collections.min(numbers);
        int greatest = Collections.max(numbers);
        int width = (greatest - least) / MAX_BARS + 1;
        List<Bar> bars = new ArrayList<>();
        for (int from = least; from <= greatest; from += width) {
            int to = Math.min(greatest, from + width - 1);
            String label = from == to ? TextUtils.count(from, singular, plural) : from + " to " + to + " " + plural;
            bars.add(new Bar(label, countBetween(numbers, from, to)));
        }
        return bars;
    }

    private static int countBetween(List<Integer> numbers, int from, int to) {
        return (int) numbers.stream()
                .filter(number -> number >= from && number <= to)
                .count();
    }

    /** Returns the largest number of students that any one bar of the chart stands for. */
    public int longestBar() {
        return spread.stream().mapToInt(Bar::students).max().orElse(0);
    }
}
