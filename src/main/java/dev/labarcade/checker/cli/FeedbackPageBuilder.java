package dev.labarcade.checker.cli;

import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.grade.folder.GradeColumns;
import dev.labarcade.checker.grade.folder.GradeRow;
import dev.labarcade.checker.grade.folder.SavedFeedbackParts;
import dev.labarcade.checker.grade.sheet.SpreadsheetNumbers;
import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.checks.Rule;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Builds one student's feedback page as plain text. The page is derived from the student's row of grades.csv, so it
 * reflects the teacher's corrections.
 */
record FeedbackPageBuilder(GradeRow row, SavedFeedbackParts report, MarkingScheme scheme) {
    private static final String DO_NOT_EDIT_NOTICE =
            "(For the teacher: this page is generated from grades.csv, so type marks and comments there, not here.)";

    String text() {
        boolean isCorrected = row.isTyped(GradeColumns.MARK)
                || scheme.criteria().stream().anyMatch(criterion -> row.isTyped(criterion.id()));
        List<String> paragraphs = new ArrayList<>();
        paragraphs.add(markLine() + "\n" + row.student().name());
        paragraphs.add(explanationOfMark());
        if (!row.comment().isEmpty()) {
            paragraphs.add("Your teacher's comment:\n" + row.comment().indent(2).stripTrailing());
        }
        paragraphs.add(DO_NOT_EDIT_NOTICE);
        if (!row.needsATypedMark()) {
            paragraphs.addAll(section("Rules and standards", List.of(table())));
        }
        paragraphs.addAll(section("What to look at for each ?", evidenceForUnknowns()));
        paragraphs.addAll(section(
                "What the checker found" + (isCorrected ? ", before your teacher's decisions" : ""), findings()));
        paragraphs.add(report.listing());
        paragraphs.removeIf(String::isEmpty);
        return Terminal.joinSafely(String.join("\n\n", paragraphs).lines().toList()) + System.lineSeparator();
    }

    private String markLine() {
        return row.mark(scheme)
                .map(mark -> "Mark: " + SpreadsheetNumbers.format(mark) + outOfTheFullMark())
                .orElse("Mark: none yet");
    }

    private String explanationOfMark() {
        MarkingScheme.Score score = row.score(scheme);
        boolean isTyped = row.isTyped(GradeColumns.MARK) && row.mark(scheme).isPresent();
        if (isTyped && (row.needsATypedMark() || !score.unknown().isEmpty())) {
            return "Your teacher gave this mark.";
        }
        if (row.needsATypedMark()) {
            return "Your teacher will give the mark.";
        }
        if (!score.unknown().isEmpty()) {
            return "The checker could not judge what is marked ? below, so your teacher will. The mark will be from "
                    + SpreadsheetNumbers.format(score.lowest()) + " to " + SpreadsheetNumbers.format(score.highest())
                    + outOfTheFullMark()
                    + ".";
        }
        String sum = "The rules and standards below earn " + SpreadsheetNumbers.format(score.earned()) + " of "
                + SpreadsheetNumbers.format(scheme.totalWeight()) + " points";
        if (scheme.fullMark().compareTo(scheme.totalWeight()) != 0) {
            sum += ", which makes " + SpreadsheetNumbers.format(score.lowest()) + outOfTheFullMark();
        }
        return (isTyped ? "Your teacher gave this mark. " : "") + sum + ".";
    }

    private String outOfTheFullMark() {
        return " out of " + SpreadsheetNumbers.format(scheme.fullMark());
    }

    private String table() {
        int width = scheme.criteria().stream()
                .mapToInt(criterion -> criterion.id().length())
                .max()
                .orElse(1);
        List<String> lines = new ArrayList<>();
        for (MarkingScheme.Criterion criterion : scheme.criteria()) {
            String source = row.isTyped(criterion.id()) ? " (Decided by your teacher.)" : "";
            lines.add(String.format(
                    Locale.ROOT,
                    "%-20s  %-" + width + "s  %s",
                    pointsFor(criterion),
                    criterion.id(),
                    criterion.title() + source));
        }
        return String.join("\n", lines);
    }

    private String pointsFor(MarkingScheme.Criterion criterion) {
        Optional<BigDecimal> credit = row.creditFor(criterion.id());
        if (criterion.counts()) {
            String earned = credit.isPresent()
                    ? SpreadsheetNumbers.format(credit.get().multiply(criterion.weight()))
                    : GradeColumns.UNKNOWN;
            return earned + " of " + SpreadsheetNumbers.format(criterion.weight());
        }
        if (credit.isEmpty()) {
            return "unknown, not counted";
        }
        return isFullCredit(credit.get()) ? "met, not counted" : "not met, not counted";
    }

    /**
     * Returns paragraphs that help the teacher to judge the rules and coding standards that the checker left undecided.
     * Returns an empty list if nothing undecided can affect the student's mark, for example because the teacher has
     * entered the mark by hand.
     */
    private List<String> evidenceForUnknowns() {
        if (row.mark(scheme).isPresent() || row.needsATypedMark()) {
            return List.of();
        }
        List<String> unknown = row.score(scheme).unknown();
        List<String> paragraphs = new ArrayList<>();
        if (scheme.spec().rules().stream().map(Rule::id).anyMatch(unknown::contains)) {
            paragraphs.add(
                    report.toLookAt().isEmpty()
                            ? "No game could be played. What the checker found says why."
                            : report.toLookAt());
        }
        List<String> standards = scheme.spec().standards().stream()
                .map(CodingStandard::id)
                .filter(unknown::contains)
                .toList();
        if (!standards.isEmpty() && !report.listing().isEmpty()) {
            paragraphs.add("For " + String.join(", ", standards) + ", read the source at the end of this page.");
        }
        return paragraphs;
    }

    /**
     * Returns the paragraphs that explain the failures that the checker found. A failure is left out if the teacher has
     * overruled the checker and given full credit for that rule or coding standard.
     */
    private List<String> findings() {
        List<String> paragraphs = new ArrayList<>();
        String note = row.checkerValue(GradeColumns.NOTE);
        boolean overviewRepeatsNote = report.overview().startsWith(note);
        if (!overviewRepeatsNote) {
            paragraphs.add(note);
        }
        paragraphs.add(report.overview());
        for (MarkingScheme.Criterion criterion : scheme.criteria()) {
            if (!isFullCredit(row.creditFor(criterion.id()).orElse(BigDecimal.ZERO))) {
                paragraphs.add(report.reasons().getOrDefault(criterion.id(), ""));
            }
        }
        return paragraphs;
    }

    private static boolean isFullCredit(BigDecimal credit) {
        return credit.compareTo(BigDecimal.ONE) == 0;
    }

    /** Returns the paragraphs under an underlined heading, or an empty list if all the paragraphs are empty. */
    private static List<String> section(String heading, List<String> paragraphs) {
        if (paragraphs.stream().allMatch(String::isEmpty)) {
            return List.of();
        }
        List<String> section = new ArrayList<>(List.of(heading + "\n" + "-".repeat(heading.length())));
        section.addAll(paragraphs);
        return section;
    }
}
