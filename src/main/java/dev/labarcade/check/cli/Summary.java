package dev.labarcade.check.cli;

import dev.labarcade.check.grade.Mark;
import dev.labarcade.check.judge.Report;
import dev.labarcade.coursework.checks.Rule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a class did, and who needs a look by hand. */
final class Summary {

    private final List<Rule> rules;
    private final Map<Rule, Integer> failures = new LinkedHashMap<>();
    private final List<String> withoutAMark = new ArrayList<>();
    private int students;
    private int perfect;

    Summary(List<Rule> rules) {
        this.rules = rules;
        rules.forEach(rule -> failures.put(rule, 0));
    }

    void add(Mark mark) {
        students++;
        perfect += mark.points() == rules.size() ? 1 : 0;
        if (mark.report()
                .filter(report -> report.wasBuilt() && report.unjudged().isEmpty())
                .isEmpty()) {
            withoutAMark.add("  " + mark.student().name() + ": " + mark.note());
            return;
        }
        rules.stream()
                .filter(rule -> mark.statusOf(rule) == Report.Status.FAIL)
                .forEach(rule -> failures.merge(rule, 1, Integer::sum));
    }

    int students() {
        return students;
    }

    String text() {
        List<String> failed = failures.entrySet().stream()
                .filter(rule -> rule.getValue() > 0)
                .sorted(Map.Entry.<Rule, Integer>comparingByValue().reversed())
                .map(rule -> String.format(
                        Locale.ROOT,
                        "%5d  %s  %s",
                        rule.getValue(),
                        rule.getKey().id(),
                        rule.getKey().title()))
                .toList();
        return Stream.of(
                        List.of("", perfect + " of " + students + " hold all " + rules.size() + " rules."),
                        section("The rules that were failed most, and by how many:", failed),
                        section("These could not be run, and have 0 points until you look at them:", withoutAMark),
                        List.of(""))
                .flatMap(List::stream)
                .map(TextReport::harmless)
                .collect(Collectors.joining(System.lineSeparator()));
    }

    private static List<String> section(String heading, List<String> lines) {
        return lines.isEmpty()
                ? lines
                : Stream.concat(Stream.of("", heading), lines.stream()).toList();
    }
}
