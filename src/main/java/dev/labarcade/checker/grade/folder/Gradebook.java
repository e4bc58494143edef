package dev.labarcade.checker.grade.folder;

import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.grade.SubmissionResult;
import dev.labarcade.checker.grade.platforms.Submitter;
import dev.labarcade.checker.grade.sheet.SpreadsheetNumbers;
import dev.labarcade.checker.process.CannotCheckException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Holds the rows of marks for a class. The rows are stored in two files. The teacher edits grades.csv, while
 * students.json keeps what the checker wrote. Comparing the two files reveals the teacher's edits.
 */
public final class Gradebook {
    private static final String RECORDS = ResultsFolder.RECORDS + "students.json";
    private static final int FORMAT = 2;

    /** The content of students.json. This file is missing from results folders that use the oldest layout, format 1. */
    public record Saved(int format, List<StudentRecord> students) {}

    private final GradesFile file;

    /** Maps each student's row to the line of grades.csv that it was read from, in the order of the file. */
    private final Map<GradeRow, List<String>> rows = new LinkedHashMap<>();

    /** The lines of grades.csv that belong to no student, such as a line of totals that the teacher added. */
    private final List<List<String>> otherLines = new ArrayList<>();

    private final StudentFileNames fileNames = new StudentFileNames();
    private final List<String> notes = new ArrayList<>();
    private MarkingScheme scheme;
    private boolean isBeingUpgraded;

    private Gradebook(MarkingScheme scheme, GradesFile file) {
        this.scheme = scheme;
        this.file = file;
    }

    public static Gradebook empty(ResultsFolder folder, MarkingScheme scheme) {
        return new Gradebook(scheme, GradesFile.empty(folder.pathOf(ResultsFolder.GRADES), scheme.spec()));
    }

    public static boolean hasRecords(ResultsFolder folder) {
        return folder.has(RECORDS);
    }

    /**
     * Reads the gradebook that the {@code grade} command saved in the folder, including the teacher's later edits to
     * grades.csv.
     *
     * @param scheme the marking scheme that produced the saved marks
     */
    public static Gradebook read(ResultsFolder folder, MarkingScheme scheme) throws IOException {
        Path path = folder.pathOf(ResultsFolder.GRADES);
        byte[] content = folder.takeOver(ResultsFolder.GRADES)
                .orElseThrow(() -> new CannotCheckException(
                        "\"" + path + "\" is missing. Put it back, saved as CSV, or mark into another folder."));
        GradesFile file = GradesFile.parse(content, path, scheme.spec());
        if (file.has(GradeColumns.VERSION) && !hasRecords(folder)) {
            throw file.problem("\"" + folder.pathOf(RECORDS)
                    + "\" is missing, and without it your edits cannot be told from the checker's results."
                    + " Put it back.");
        }
        Gradebook gradebook = new Gradebook(scheme, file);
        List<StudentRecord> records =
                hasRecords(folder) ? readRecords(folder) : new Format1Upgrade(folder, file, scheme).toRecords();
        gradebook.readLines(records.stream().map(GradeRow::new).toList());
        if (!hasRecords(folder)) {
            gradebook.isBeingUpgraded = true;
            gradebook.notes.add(Format1Upgrade.noteOnTheUpgrade(folder));
        }
        if (!file.isUnicode()) {
            gradebook.notes.add(
                    "grades.csv was not saved as UTF-8, and was read as Windows-1252. Check any accents in your comments.");
        }
        return gradebook;
    }

    private static List<StudentRecord> readRecords(ResultsFolder folder) throws IOException {
        Saved saved = JsonSerializer.read(Saved.class, folder.takeOver(RECORDS).orElseThrow(), folder.pathOf(RECORDS));
        if (saved.format() != FORMAT) {
            throw new CannotCheckException("This marking was made by a newer checker. Download the checker again.");
        }
        return saved.students();
    }

    private void readLines(List<GradeRow> known) {
        known.forEach(row -> fileNames.reserve(row.fileName()));
        GradeEditsReader reader = new GradeEditsReader(file, scheme);
        Map<Integer, GradeRow> rowsByLine = reader.matchLines(known);
        boolean needsIds = known.stream().noneMatch(row -> row.student().id().isEmpty());
        List<List<String>> lines = file.lines();
        for (int i = 0; i < lines.size(); i++) {
            List<String> line = lines.get(i);
            GradeRow row = rowsByLine.get(i);
            Submitter named = file.studentOf(line);
            boolean namesNoStudent =
                    named.key().isEmpty() || (needsIds && named.id().isEmpty());
            if (row == null && namesNoStudent) {
                if (!named.name().isEmpty()) {
                    notes.add("The row \"" + named.name() + "\" has no id, so it is not taken for a student's.");
                }
                otherLines.add(line);
                continue;
            }
            if (row == null) {
                if (find(named).isPresent()) {
                    throw file.problem("It has two rows for " + named.name() + ". Delete one of them.");
                }
                row = new GradeRow(named, fileNames.reserveNameFor(named));
            }
            reader.readEdits(line, row);
            rows.put(row, line);
        }
        for (GradeRow row : known) {
            if (!row.isAddedByTheTeacher() && !rows.containsKey(row)) {
                rows.put(row, List.of());
                notes.add(
                        "The row of " + row.student().name() + " was missing from grades.csv, and has been put back.");
            }
        }
    }

    /**
     * Changes the weights or the full mark. The full mark cannot change once the teacher has entered a mark by hand.
     * Hand-entered marks are never rescaled, so doubling the full mark would turn "8 out of 10" into "8 out of 20".
     */
    public void changeScheme(MarkingScheme next) {
        boolean hasTypedMarks = rows.keySet().stream().anyMatch(row -> row.isTyped(GradeColumns.MARK));
        String fullMark = SpreadsheetNumbers.format(scheme.fullMark());
        if (!hasTypedMarks || next.fullMark().compareTo(scheme.fullMark()) == 0) {
            scheme = next;
        } else if (next.outOf().isEmpty()) {
            scheme = new MarkingScheme(next.spec(), next.weights(), Optional.of(scheme.fullMark()));
            notes.add("The full mark stays " + fullMark
                    + ", because the typed marks are out of that. The new weights are scaled to it.");
        } else {
            String first = isBeingUpgraded
                    ? "All the marks of an older checker count as typed, so first run one update with --out-of "
                            + fullMark + ". "
                    : "";
            throw new CannotCheckException(
                    "The marks are out of " + fullMark + ", and typed marks are not scaled. " + first
                            + "To change the full mark, empty the typed marks in grades.csv, and type any that you need afterwards.");
        }
    }

    public MarkingScheme scheme() {
        return scheme;
    }

    public List<GradeRow> rows() {
        return List.copyOf(rows.keySet());
    }

    /**
     * Returns messages that tell the teacher what the checker assumed or repaired, such as a missing row that it put
     * back into grades.csv.
     */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    public Optional<GradeRow> find(Submitter student) {
        return rows.keySet().stream()
                .filter(row -> row.student().key().equals(student.key()))
                .findFirst();
    }

    /**
     * Returns whether the teacher has edited grades.csv by changing a cell, adding a line or filling in a new column.
     */
    public boolean hasEdits() {
        return !otherLines.isEmpty()
                || rows.keySet().stream().anyMatch(row -> !row.typedColumns().isEmpty())
                || rows.values().stream().anyMatch(file::hasTextInAddedColumns);
    }

    /** Stores a student's result, replacing any earlier result for the same student, and returns the student's row. */
    public GradeRow put(SubmissionResult result, boolean isNewProgram) {
        GradeRow row = find(result.student())
                .orElseGet(() -> new GradeRow(result.student(), fileNames.reserveNameFor(result.student())));
        rows.putIfAbsent(row, List.of());
        row.setResults(result, isNewProgram, scheme);
        return row;
    }

    public void write(ResultsFolder folder) throws IOException {
        AtomicInteger lastNumber = new AtomicInteger(rows.keySet().stream()
                .mapToInt(row -> row.latest().number())
                .max()
                .orElse(0));
        List<List<String>> lines = new ArrayList<>();
        rows.forEach((row, line) -> {
            row.saveVersion(scheme, lastNumber::incrementAndGet);
            lines.add(file.fill(line, row.latest()));
        });
        lines.addAll(otherLines);
        folder.write(ResultsFolder.GRADES, file.toBytes(lines));
        List<StudentRecord> records =
                rows.keySet().stream().map(GradeRow::toRecord).toList();
        folder.write(RECORDS, JsonSerializer.write(new Saved(FORMAT, records)));
    }
}
