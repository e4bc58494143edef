package dev.labarcade.checker.cli;

import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.grade.folder.GradeColumns;
import dev.labarcade.checker.grade.folder.GradeRow;
import dev.labarcade.checker.grade.folder.Gradebook;
import dev.labarcade.checker.grade.platforms.Submitter;
import dev.labarcade.checker.grade.sheet.GradeSheet;
import dev.labarcade.checker.grade.sheet.SpreadsheetNumbers;
import dev.labarcade.coursework.checks.Rule;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Builds the summary that {@code grade} prints: how the class did, who still needs a mark, and what to do next. */
final class MarkingSummary {
    private static final String NO_MARK = "no mark";

    private record RuleFailures(Rule rule, long students) {
        String text() {
            return String.format(Locale.ROOT, "%3d  %s  %s", students, rule.id(), rule.title());
        }
    }

    private final Gradebook gradebook;
    private final MarkingScheme scheme;
    private final List<String> lines = new ArrayList<>();

    /** Create the summary before saving the gradebook, because it compares each mark with the one last saved. */
    MarkingSummary(Gradebook gradebook) {
        this.gradebook = gradebook;
        this.scheme = gradebook.scheme();
        addResults();
        if (gradebook.rows().stream().anyMatch(GradeRow::wasWrittenBefore)) {
            addChangedMarks();
        }
        addStudentsWithoutAMark();
        addTypedMarks();
    }

    private void addResults() {
        List<Rule> rules = scheme.spec().rules();
        List<GradeRow> rows = gradebook.rows();
        long perfect = rows.stream()
                .filter(row -> rules.stream().allMatch(rule -> hasCredit(row, rule, BigDecimal.ONE)))
                .count();
        addParagraph(perfect + " of " + rows.size() + " hold all " + rules.size() + " rules. Marks are out of "
                + SpreadsheetNumbers.format(scheme.fullMark()) + ".");
        if (!scheme.weights().given().isEmpty()) {
            lines.add("The weights are " + scheme.weights().text()
                    + ". Any other rule counts 1, and any other standard 0.");
        }
        addMostFailedRules(rules, rows);
    }

    private void addMostFailedRules(List<Rule> rules, List<GradeRow> rows) {
        List<RuleFailures> failures = new ArrayList<>();
        for (Rule rule : rules) {
            long students = rows.stream()
                    .filter(row -> !row.needsATypedMark() && hasCredit(row, rule, BigDecimal.ZERO))
                    .count();
            if (students > 0) {
                failures.add(new RuleFailures(rule, students));
            }
        }
        failures.sort(Comparator.comparingLong(RuleFailures::students).reversed());
        addList(
                "The rules that earned nothing most often, and for how many students:",
                failures.stream().map(RuleFailures::text).toList());
    }

    private static boolean hasCredit(GradeRow row, Rule rule, BigDecimal amount) {
        Optional<BigDecimal> credit = row.creditFor(rule.id());
        return credit.isPresent() && credit.get().compareTo(amount) == 0;
    }

    private void addChangedMarks() {
        List<String> changes = new ArrayList<>();
        for (GradeRow row : gradebook.rows()) {
            String before =
                    row.lastWrittenMark().map(SpreadsheetNumbers::format).orElse(NO_MARK);
            String now = row.mark(scheme).map(SpreadsheetNumbers::format).orElse(NO_MARK);
            if (!now.equals(before)) {
                changes.add(nameOf(row.student()) + ": " + now + " (before: " + before + ")");
            }
        }
        if (changes.isEmpty()) {
            addParagraph("No mark has changed.");
        } else {
            addList("These marks have changed:", changes);
        }
    }

    private void addStudentsWithoutAMark() {
        List<String> students = new ArrayList<>();
        for (GradeRow row : gradebook.rows()) {
            if (row.mark(scheme).isEmpty()) {
                String note = row.checkerValue(GradeColumns.NOTE);
                students.add((nameOf(row.student()) + ": " + whatIsUndecided(row) + " " + note).strip());
            }
        }
        addList(
                "These have no mark yet. Read their feedback pages, and in grades.csv replace each ? or type the mark:",
                students);
    }

    private String whatIsUndecided(GradeRow row) {
        if (row.needsATypedMark() || row.isTyped(GradeColumns.MARK)) {
            return "type a number as the mark.";
        }
        MarkingScheme.Score score = row.score(scheme);
        long counted = scheme.criteria().stream()
                .filter(MarkingScheme.Criterion::counts)
                .count();
        boolean isAllUnknown = score.unknown().size() == counted;
        return "from " + SpreadsheetNumbers.format(score.lowest()) + " to " + SpreadsheetNumbers.format(score.highest())
                + ", with ? for " + (isAllUnknown ? "everything" : String.join(", ", score.unknown())) + ".";
    }

    private void addTypedMarks() {
        List<String> marks = new ArrayList<>();
        List<String> points = new ArrayList<>();
        for (GradeRow row : gradebook.rows()) {
            if (row.isTyped(GradeColumns.MARK) && row.mark(scheme).isPresent()) {
                Optional<BigDecimal> byTheRules = row.calculatedMark(scheme);
                String comparison = byTheRules.isPresent()
                        ? " (the rules give " + SpreadsheetNumbers.format(byTheRules.get()) + ")"
                        : "";
                marks.add(nameOf(row.student()) + ": "
                        + SpreadsheetNumbers.format(row.mark(scheme).get()) + comparison);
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
            Optional<BigDecimal> mark = cell.unwrittenMark();
            String comparison =
                    mark.isPresent() ? " (grades.csv has " + SpreadsheetNumbers.format(mark.get()) + ")" : "";
            kept.add(cell.rowLabel() + ": " + cell.content() + comparison);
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

    private static String nameOf(Submitter student) {
        return student.hasSeparateId() ? student.name() + " (" + student.id() + ")" : student.name();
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
        return Terminal.joinSafely(lines);
    }
}
