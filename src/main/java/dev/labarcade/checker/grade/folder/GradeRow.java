package dev.labarcade.checker.grade.folder;

import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.grade.SubmissionResult;
import dev.labarcade.checker.grade.platforms.Submitter;
import dev.labarcade.checker.grade.sheet.Decimals;
import dev.labarcade.checker.grade.sheet.GradeSheet;
import dev.labarcade.checker.run.Assessment;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.text.Text;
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

/** One student's row of grades.csv: what the checker found, with whatever the teacher has typed over it. */
public final class GradeRow {
    private final Submitter student;
    private final String fileName;
    private final List<StudentRecord.Version> versions = new ArrayList<>();
    private final Set<String> uploaded = new LinkedHashSet<>();
    private final Map<String, String> typed = new LinkedHashMap<>();
    private Map<String, String> found = Map.of();
    private String feedbackPath = "";
    private boolean needsATypedMark;

    GradeRow(Submitter student, String fileName) {
        this.student = student;
        this.fileName = fileName;
    }

    GradeRow(StudentRecord saved) {
        this(new Submitter(saved.name(), saved.id()), saved.fileName());
        found = saved.found();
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
                found,
                needsATypedMark,
                versions,
                List.copyOf(uploaded));
    }

    /** Replaces the checker's results. The teacher's cells stay. */
    void setResults(SubmissionResult mark, boolean isANewProgram, MarkingScheme scheme) {
        found = new LinkedHashMap<>();
        for (MarkingScheme.Criterion criterion : scheme.criteria()) {
            found.put(
                    criterion.id(),
                    mark.creditFor(criterion.id()).map(Decimals::format).orElse(GradeColumns.UNKNOWN));
        }
        found.put(GradeColumns.NOTE, mark.note());
        found.put(
                GradeColumns.STAGE,
                mark.assessment()
                        .flatMap(Assessment::stage)
                        .map(String::valueOf)
                        .orElse(""));
        feedbackPath = Text.harmless(mark.feedback());
        needsATypedMark = needsATypedMark && !isANewProgram;
    }

    void type(String column, String value) {
        typed.put(column, value);
    }

    void untype(String column) {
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

    /** Returns the checker's own value for a cell, or an empty string. */
    public String found(String column) {
        return found.getOrDefault(column, "");
    }

    public String comment() {
        return typed.getOrDefault(GradeColumns.COMMENT, "");
    }

    /** Returns the credit for a rule or a standard, from 0 to 1, or nothing if it is unknown. */
    public Optional<BigDecimal> creditFor(String id) {
        return Decimals.parse(typed.getOrDefault(id, found(id)));
    }

    boolean isAddedByTheTeacher() {
        return found.isEmpty();
    }

    /** Returns whether only a typed mark can give this student a mark. */
    public boolean needsATypedMark() {
        return needsATypedMark;
    }

    public MarkingScheme.Score score(MarkingScheme scheme) {
        return scheme.scoreOf(this::creditFor);
    }

    /** Returns the teacher's mark if there is one, and otherwise the mark that the rules and standards give, if they are all decided. */
    public Optional<BigDecimal> mark(MarkingScheme scheme) {
        String given = typed.get(GradeColumns.MARK);
        if (given != null) {
            return Decimals.parse(given);
        }
        return needsATypedMark ? Optional.empty() : score(scheme).mark();
    }

    public GradeSheet.Entry toSheetEntry(MarkingScheme scheme) {
        return new GradeSheet.Entry(
                student, mark(scheme), uploaded.stream().map(BigDecimal::new).toList());
    }

    public void noteUploaded(BigDecimal mark) {
        uploaded.add(Decimals.format(mark));
    }

    List<StudentRecord.Version> versions() {
        return Collections.unmodifiableList(versions);
    }

    StudentRecord.Version latest() {
        return versions.isEmpty()
                ? new StudentRecord.Version(0, Map.of(), List.of())
                : versions.get(versions.size() - 1);
    }

    /** Works out the cells, and keeps them as a new version unless they are those of the latest. */
    void update(MarkingScheme scheme, IntSupplier nextNumber) {
        Map<String, String> cells = new LinkedHashMap<>();
        for (String column : GradeColumns.of(scheme.task())) {
            cells.put(column, typed.getOrDefault(column, untypedCell(column, scheme)));
        }
        if (!cells.equals(latest().cells()) || !typed.keySet().equals(Set.copyOf(latest().typed()))) {
            versions.add(new StudentRecord.Version(nextNumber.getAsInt(), cells, typedColumns()));
        }
    }

    private String untypedCell(String column, MarkingScheme scheme) {
        List<Rule> rules = scheme.task().rules();
        return switch (column) {
            case GradeColumns.STUDENT -> Text.harmless(student.name());
            case GradeColumns.ID -> Text.harmless(student.id());
            case GradeColumns.POINTS ->
                Decimals.format(rules.stream()
                        .map(rule -> creditFor(rule.id()).orElse(BigDecimal.ZERO))
                        .reduce(BigDecimal.ZERO, BigDecimal::add));
            case GradeColumns.OF -> String.valueOf(rules.size());
            case GradeColumns.MARK -> mark(scheme).map(Decimals::format).orElse("");
            default ->
                GradeColumns.isCriterion(column) && found(column).isEmpty() ? GradeColumns.UNKNOWN : found(column);
        };
    }
}
