package dev.labarcade.checker.cli;

import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.grade.folder.GradeColumns;
import dev.labarcade.checker.grade.folder.GradeRow;
import dev.labarcade.checker.grade.folder.Gradebook;
import dev.labarcade.checker.grade.platforms.Submitter;
import dev.labarcade.checker.grade.sheet.Decimals;
import dev.labarcade.checker.grade.sheet.GradeSheet;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.text.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Tells the teacher how the class did, who still needs a mark, and what to do next. */
final class MarkingSummary {
    private final Gradebook gradebook;
    private final MarkingScheme scheme;
    private final List<String> lines = new ArrayList<>();

    MarkingSummary(Gradebook gradebook) {
        this.gradebook = gradebook;
        this.scheme = gradebook.scheme();
        addResults();
        addStudentsWithoutAMark();
        addTypedMarks();
    }

    private void addResults() {
        List<Rule> rules = scheme.task().rules();
        List<GradeRow> rows = gradebook.rows();
        long perfect = rows.stream()
                .filter(row -> rules.stream().allMatch(rule -> hasCredit(row, rule, BigDecimal.ONE)))
                .count();
        addParagraph(perfect + " of " + rows.size() + " hold all " + rules.size() + " rules. Marks are out of "
                + Decimals.format(scheme.fullMark()) + ".");
        if (!scheme.weights().given().isEmpty()) {
            lines.add("The weights are " + scheme.weights().text()
                    + ". Any other rule counts 1, and any other standard 0.");
        }
        Map<Rule, Long> failures = new LinkedHashMap<>();
        for (Rule rule : rules) {
            failures.put(
                    rule,
                    rows.stream()
                            .filter(row -> !row.needsATypedMark() && hasCredit(row, rule, BigDecimal.ZERO))
                            .count());
        }
        addList(
                "The rules that earned nothing most often, and for how many students:",
                failures.entrySet().stream()
                        .filter(rule -> rule.getValue() > 0)
                        .sorted(Map.Entry.<Rule, Long>comparingByValue().reversed())
                        .map(rule -> String.format(
                                Locale.ROOT,
                                "%3d  %s  %s",
                                rule.getValue(),
                                rule.getKey().id(),
                                rule.getKey().title()))
                        .toList());
    }

    private static boolean hasCredit(GradeRow row, Rule rule, BigDecimal amount) {
        return row.creditFor(rule.id())
                .filter(credit -> credit.compareTo(amount) == 0)
                .isPresent();
    }

    private void addStudentsWithoutAMark() {
        List<String> students = new ArrayList<>();
        for (GradeRow row : gradebook.rows()) {
            if (row.mark(scheme).isEmpty()) {
                students.add(
                        (nameOf(row.student()) + ": " + whatIsOpen(row) + " " + row.found(GradeColumns.NOTE)).strip());
            }
        }
        addList(
                "These have no mark yet. Read their feedback pages, and in grades.csv replace each ? or type the mark:",
                students);
    }

    private String whatIsOpen(GradeRow row) {
        if (row.needsATypedMark() || row.isTyped(GradeColumns.MARK)) {
            return "type a number as the mark.";
        }
        MarkingScheme.Score score = row.score(scheme);
        boolean isAllOpen = score.unknown().size()
                == scheme.criteria().stream()
                        .filter(MarkingScheme.Criterion::counts)
                        .count();
        return "from " + Decimals.format(score.lowest()) + " to " + Decimals.format(score.highest()) + ", with ? for "
                + (isAllOpen ? "everything" : String.join(", ", score.unknown())) + ".";
    }

    private void addTypedMarks() {
        List<String> marks = new ArrayList<>();
        List<String> points = new ArrayList<>();
        for (GradeRow row : gradebook.rows()) {
            if (row.isTyped(GradeColumns.MARK) && row.mark(scheme).isPresent()) {
                Optional<BigDecimal> byTheRules = row.score(scheme).mark().filter(mark -> !row.needsATypedMark());
                marks.add(nameOf(row.student()) + ": "
                        + Decimals.format(row.mark(scheme).get())
                        + byTheRules
                                .map(mark -> " (the rules give " + Decimals.format(mark) + ")")
                                .orElse(""));
            }
            if (row.isTyped(GradeColumns.POINTS) || row.isTyped(GradeColumns.OF)) {
                points.add(nameOf(row.student()));
            }
        }
        addList(
                "These marks count as typed, and override the rules and weights. Empty a mark's cell to have it worked out again:",
                marks);
        addList(
                "For these you typed into \"points\" or \"of\", which changes no mark. Change a rule or the mark instead:",
                points);
    }

    void addResubmissions(List<GradeRow> rows) {
        List<String> students = new ArrayList<>();
        for (GradeRow row : rows) {
            List<String> typed = row.typedColumns();
            students.add(nameOf(row.student()) + (typed.isEmpty() ? "" : ": you typed " + String.join(", ", typed)));
        }
        addList(
                "These have a new program in place of their earlier one. Any cells that you typed still stand, so check them:",
                students);
    }

    void addSheet(GradeSheet.Filled sheet) {
        List<String> kept = new ArrayList<>();
        for (GradeSheet.KeptCell cell : sheet.kept()) {
            kept.add(cell.row() + ": " + cell.cell()
                    + cell.markInstead()
                            .map(mark -> " (grades.csv has " + Decimals.format(mark) + ")")
                            .orElse(""));
        }
        addList(
                "These cells of the sheet were already filled in, and are kept. To replace one, empty it in your sheet and give that again with --sheet:",
                kept);
        addList(
                "These were matched by name, because the sheet does not have the download's ids:",
                sheet.matchedByName().stream().map(Submitter::name).toList());
        addList(
                "These handed something in, but no row of the sheet is certainly theirs:",
                sheet.notInTheSheet().stream().map(MarkingSummary::nameOf).toList());
        addList("These are in the sheet, but not in the download:", sheet.notHandedIn());
    }

    static String nameOf(Submitter student) {
        return student.id().isEmpty() || student.id().equals(student.name())
                ? student.name()
                : student.name() + " (" + student.id() + ")";
    }

    void addParagraph(String text) {
        lines.add("");
        lines.addAll(text.lines().toList());
    }

    private void addList(String heading, List<String> items) {
        if (!items.isEmpty()) {
            addParagraph(heading);
            items.forEach(item -> lines.add("  " + item));
        }
    }

    String text() {
        return lines.stream().map(Text::harmless).collect(Collectors.joining(System.lineSeparator()));
    }
}
