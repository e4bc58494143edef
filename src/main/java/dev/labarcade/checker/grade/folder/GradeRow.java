package dev.labarcade.checker.grade.folder;

import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.grade.SubmissionResult;
import dev.labarcade.checker.grade.platforms.Submitter;
import dev.labarcade.checker.grade.sheet.GradeSheet;
import dev.labarcade.checker.grade.sheet.SpreadsheetNumbers;
import dev.labarcade.checker.run.Assessment;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.text.TextUtils;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntSupplier;

/**
 * One student's row of grades.csv. It holds both the checker's values and the "typed" cells, which are the cells that
 * the teacher has edited. A typed cell overrides the checker's value.
 */
public final class GradeRow {
    private final Submitter student;
    private final String fileName;
    private final List<StudentRecord.Version> versions = new ArrayList<>();
    private final Set<String> uploaded = new LinkedHashSet<>();
    private final Map<String, String> typed = new LinkedHashMap<>();
    private Map<String, String> checkerValues = Map.of();
    private String feedbackPath = "";
    private boolean needsATypedMark;

    GradeRow(Submitter student, String fileName) {
        this.student = student;
        this.fileName = fileName;
    }

    GradeRow(StudentRecord saved) {
        this(new Submitter(saved.name(), saved.id()), saved.fileName());
        checkerValues = saved.found();
        feedbackPath = saved.feedbackPath();
        needsATypedMark = saved.needsATypedMark();
        versions.addAll(saved.versions());
        uploaded.addAll(saved.uploaded());
        latest().typed().forEach(column -> typed.put(column, latest().cell(column)));
    }

    StudentRecord toRecord() {
        return new StudentRecord(
                student.name(),
                student.id(),
                fileName,
                feedbackPath,
                checkerValues,
                needsATypedMark,
                versions,
                List.copyOf(uploaded));
    }

    /** Replaces the checker's values with a new result. The cells that the teacher typed are kept. */
    void setResults(SubmissionResult result, boolean isNewProgram, MarkingScheme scheme) {
        checkerValues = new LinkedHashMap<>();
        for (MarkingScheme.Criterion criterion : scheme.criteria()) {
            Optional<BigDecimal> credit = result.creditFor(criterion.id());
            checkerValues.put(
                    criterion.id(), credit.map(SpreadsheetNumbers::format).orElse(GradeColumns.UNKNOWN));
        }
        checkerValues.put(GradeColumns.NOTE, result.note());
        Optional<Integer> stage = result.assessment().flatMap(Assessment::stage);
        checkerValues.put(GradeColumns.STAGE, stage.map(String::valueOf).orElse(""));
        feedbackPath = TextUtils.harmless(result.feedbackPath());
        needsATypedMark = needsATypedMark && !isNewProgram;
    }

    void setTyped(String column, String value) {
        typed.put(column, value);
    }

    void clearTyped(String column) {
        typed.remove(column);
    }

    public Submitter student() {
        return student;
    }

    public String fileName() {
        return fileName;
    }

    public String feedbackPath() {
        return feedbackPath;
    }

    public List<String> typedColumns() {
        return List.copyOf(typed.keySet());
    }

    public boolean isTyped(String column) {
        return typed.containsKey(column);
    }

    /**
     * Returns the checker's own value for a column, ignoring the teacher's edits. Returns an empty string if the
     * checker has no value for the column.
     */
    public String checkerValue(String column) {
        return checkerValues.getOrDefault(column, "");
    }

    public String comment() {
        return typed.getOrDefault(GradeColumns.COMMENT, "");
    }

    /**
     * Returns the student's credit, from 0 to 1, for a rule or coding standard. Returns an empty result if the teacher
     * must still decide it.
     */
    public Optional<BigDecimal> creditFor(String id) {
        return SpreadsheetNumbers.parse(typed.getOrDefault(id, checkerValue(id)));
    }

    boolean isAddedByTheTeacher() {
        return checkerValues.isEmpty();
    }

    /**
     * Returns whether this student gets no mark until the teacher enters one by hand. This applies only to rows
     * imported from the old file format (format 1), where a teacher could withhold a mark by leaving its cell empty.
     */
    public boolean needsATypedMark() {
        return needsATypedMark;
    }

    public MarkingScheme.Score score(MarkingScheme scheme) {
        return scheme.scoreOf(this::creditFor);
    }

    /** Returns the mark that the teacher typed or, if there is none, the calculated mark. */
    public Optional<BigDecimal> mark(MarkingScheme scheme) {
        String typedMark = typed.get(GradeColumns.MARK);
        return typedMark != null ? SpreadsheetNumbers.parse(typedMark) : calculatedMark(scheme);
    }

    /**
     * Returns the mark calculated from the rules and standards, ignoring any mark that the teacher typed. Returns an
     * empty result if the teacher must still decide a rule or standard, or must enter the mark by hand.
     */
    public Optional<BigDecimal> calculatedMark(MarkingScheme scheme) {
        return needsATypedMark ? Optional.empty() : score(scheme).mark();
    }

    /** Returns whether an earlier run of {@code grade} has written this row to grades.csv. */
    public boolean wasWrittenBefore() {
        return !versions.isEmpty();
    }

    /** Returns the mark that the checker last wrote to grades.csv for this student, if it wrote one. */
    public Optional<BigDecimal> lastWrittenMark() {
        return SpreadsheetNumbers.parse(latest().cell(GradeColumns.MARK));
    }

    public GradeSheet.Entry toSheetEntry(MarkingScheme scheme) {
        return new GradeSheet.Entry(
                student, mark(scheme), uploaded.stream().map(BigDecimal::new).toList());
    }

    public void recordUploaded(BigDecimal mark) {
        uploaded.add(SpreadsheetNumbers.format(mark));
    }

    List<StudentRecord.Version> versions() {
        return Collections.unmodifiableList(versions);
    }

    StudentRecord.Version latest() {
        return versions.isEmpty()
                ? new StudentRecord.Version(0, Map.of(), List.of())
                : versions.get(versions.size() - 1);
    }

    /**
     * Keeps a snapshot of this row, unless it is unchanged since the last snapshot. The checker later finds the
     * teacher's edits by comparing grades.csv with the snapshots.
     */
    void saveVersion(MarkingScheme scheme, IntSupplier nextNumber) {
        Map<String, String> cells = new LinkedHashMap<>();
        for (String column : GradeColumns.of(scheme.spec())) {
            cells.put(column, typed.getOrDefault(column, untypedCell(column, scheme)));
        }
        if (!cells.equals(latest().cells()) || !typed.keySet().equals(Set.copyOf(latest().typed()))) {
            versions.add(new StudentRecord.Version(nextNumber.getAsInt(), cells, typedColumns()));
        }
    }

    private String untypedCell(String column, MarkingScheme scheme) {
        List<Rule> rules = scheme.spec().rules();
        return switch (column) {
            case GradeColumns.STUDENT -> TextUtils.harmless(student.name());
            case GradeColumns.ID -> TextUtils.harmless(student.id());
            case GradeColumns.POINTS ->
                SpreadsheetNumbers.format(rules.stream()
                        .map(rule -> creditFor(rule.id()).orElse(BigDecimal.ZERO))
                        .reduce(BigDecimal.ZERO, BigDecimal::add));
            case GradeColumns.OF -> String.valueOf(rules.size());
            case GradeColumns.MARK ->
                mark(scheme).map(SpreadsheetNumbers::format).orElse("");
            default ->
                GradeColumns.isCriterion(column) && checkerValue(column).isEmpty()
                        ? GradeColumns.UNKNOWN
                        : checkerValue(column);
        };
    }
}
