package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.engine.ScoreUnit;
import dev.labarcade.engine.text.Text;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a class is doing with its activity. It names nobody, so it may go on the projector.
 *
 * @param stuck which rule stops the most students; empty if none does
 * @param unknown how many students have unknown rules in their latest report; empty if none do
 * @param spread how many have each score, the best first
 */
public record ActivityOverview(String done, String stuck, String unknown, List<Bar> spread) {

    private static final int MAX_BARS = 6;

    public record Bar(String label, int students) {}

    public static ActivityOverview of(Activity activity, List<ClassTable.Row> rows) {
        List<ClassTable.Row> done = rows.stream().filter(ClassTable.Row::isDone).toList();
        List<ReportResult> reports =
                rows.stream().flatMap(row -> Stream.ofNullable(row.report())).toList();
        List<RunResult> runs =
                done.stream().flatMap(row -> Stream.ofNullable(row.run())).toList();
        return new ActivityOverview(
                done.size() + " of " + rows.size() + " done",
                mostStuckOn(reports),
                withUnknownRules(reports),
                activity.isWritten()
                        ? rulesLeft(reports)
                        : activity.setup()
                                .game()
                                .unit()
                                .map(unit -> scores(runs, unit))
                                .orElse(List.of()));
    }

    private static String mostStuckOn(List<ReportResult> reports) {
        return reports.stream()
                .filter(report -> !report.isDone())
                .map(ReportResult::latest)
                .filter(report -> !report.stuckOn().isEmpty())
                .collect(Collectors.groupingBy(
                        report -> report.obstacle()
                                .orElse("Most are stuck on " + report.stuckOn() + ": " + report.title()),
                        TreeMap::new,
                        Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(most -> most.getKey() + " (" + Text.count(most.getValue().intValue(), "student", "students") + ")")
                .orElse("");
    }

    private static String withUnknownRules(List<ReportResult> reports) {
        int students = (int) reports.stream()
                .filter(report -> !report.isDone() && !report.latest().unknown().isEmpty())
                .count();
        if (students == 0) {
            return "";
        }
        return Text.count(students, "student has", "students have")
                + " unknown rules, which the checker could not decide.";
    }

    private static List<Bar> rulesLeft(List<ReportResult> reports) {
        List<Integer> left = reports.stream()
                .map(ReportResult::best)
                .map(report -> report.ruleCount() - report.held())
                .toList();
        return fromZero("All rules hold", left, range -> range + (range.equals("1") ? " rule" : " rules") + " to go");
    }

    private static List<Bar> scores(List<RunResult> runs, ScoreUnit unit) {
        List<Integer> overPar = runs.stream()
                .flatMap(run -> run.score() == null || run.par() == null
                        ? Stream.<Integer>empty()
                        : Stream.of(run.score() - run.par()))
                .toList();
        if (overPar.isEmpty()) {
            return bars(
                    runs.stream().flatMap(run -> Stream.ofNullable(run.score())).toList(),
                    range -> range + " " + (range.equals("1") ? unit.one() : unit.many()));
        }
        Bar under = new Bar(
                "Under par", (int) overPar.stream().filter(over -> over < 0).count());
        return Stream.concat(Stream.of(under), fromZero("At par", overPar, range -> range + " over par").stream())
                .toList();
    }

    /** A bar for zero, and then those for the numbers above it. */
    private static List<Bar> fromZero(String atZero, List<Integer> numbers, UnaryOperator<String> label) {
        return Stream.concat(
                        Stream.of(new Bar(atZero, Collections.frequency(numbers, 0))),
                        bars(numbers.stream().filter(number -> number > 0).toList(), label).stream())
                .toList();
    }

    /** A few bars of equal width, from the least of the numbers to the greatest. */
    private static List<Bar> bars(List<Integer> numbers, UnaryOperator<String> label) {
        if (numbers.isEmpty()) {
            return List.of();
        }
        int least = Collections.min(numbers);
        int greatest = Collections.max(numbers);
        int width = (greatest - least) / MAX_BARS + 1;
        return IntStream.iterate(least, from -> from <= greatest, from -> from + width)
                .mapToObj(from ->
                        new Bar(label.apply(range(from, Math.min(greatest, from + width - 1))), (int) numbers.stream()
                                .filter(number -> number >= from && number < from + width)
                                .count()))
                .toList();
    }

    private static String range(int from, int to) {
        return from == to ? String.valueOf(from) : from + " to " + to;
    }

    /** The length of the longest bar. */
    public int most() {
        return spread.stream().mapToInt(Bar::students).max().orElse(0);
    }
}
