package dev.labarcade.check.cli;

import dev.labarcade.check.grade.Mark;
import dev.labarcade.check.grade.Scheme;
import dev.labarcade.check.grade.Sheet;
import dev.labarcade.check.judge.Report;
import dev.labarcade.coursework.Standard;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a class did, and who needs a look by hand. */
final class Summary {
    private final Scheme scheme;
    private final Map<Rule, Integer> failures = new LinkedHashMap<>();
    private final List<String> withoutAMark = new ArrayList<>();
    private final List<String> toLookAt = new ArrayList<>();
    private int students;
    private int perfect;

    Summary(Scheme scheme) {
        this.scheme = scheme;
    }

    void add(Mark mark) {
        students++;
        perfect += mark.report().filter(Report::passed).isPresent() ? 1 : 0;
        String name = "  " + mark.student().name() + ": ";
        if (!mark.isJudged()) {
            withoutAMark.add(name + mark.note());
            return;
        }
        mark.rules(Report.Status.FAIL).forEach(rule -> failures.merge(rule, 1, Integer::sum));
        List<String> unknown = scheme.unknownRules(mark).stream().map(Rule::id).toList();
        if (!unknown.isEmpty()) {
            withoutAMark.add(name + "The checker could not judge " + String.join(", ", unknown) + ".");
            return;
        }
        List<String> open = Stream.concat(
                        mark.rules(Report.Status.NOT_REACHED).stream()
                                .filter(rule -> scheme.weights().of(rule).signum() > 0)
                                .map(Rule::id),
                        scheme.open(mark).stream().map(Standard::id))
                .toList();
        if (!open.isEmpty()) {
            toLookAt.add(name + String.join(", ", open));
        }
    }

    int students() {
        return students;
    }

    String text(Sheet.Unmatched unmatched) {
        List<String> failed = failures.entrySet().stream()
                .sorted(Map.Entry.<Rule, Integer>comparingByValue().reversed())
                .map(rule -> String.format(
                        Locale.ROOT,
                        "%5d  %s  %s",
                        rule.getValue(),
                        rule.getKey().id(),
                        rule.getKey().title()))
                .toList();
        return Stream.of(
                        List.of(
                                "",
                                perfect + " of " + students + " hold all "
                                        + scheme.task().rules().size() + " rules. Marks are out of "
                                        + scheme.fullMark().toPlainString() + "."),
                        section("The rules that were failed most, and by how many:", failed),
                        section(
                                "Mark these by hand. They have no mark, and their cells in the sheet are as they were:",
                                withoutAMark),
                        section("These have a mark, but got nothing for what the checker could not see:", toLookAt),
                        section(
                                "These handed something in, but are not in the sheet:",
                                unmatched.notInTheSheet().stream()
                                        .map(name -> "  " + name)
                                        .toList()),
                        section(
                                "These are in the sheet, but not in the download:",
                                unmatched.notHandedIn().stream()
                                        .map(name -> "  " + name)
                                        .toList()),
                        List.of(""))
                .flatMap(List::stream)
                .map(Text::harmless)
                .collect(Collectors.joining(System.lineSeparator()));
    }

    private static List<String> section(String heading, List<String> lines) {
        return lines.isEmpty()
                ? lines
                : Stream.concat(Stream.of("", heading), lines.stream()).toList();
    }
}
