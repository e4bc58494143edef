package dev.labarcade.check.grade.folder;

import dev.labarcade.check.grade.Scheme;
import dev.labarcade.check.grade.platforms.Platform;
import dev.labarcade.check.grade.platforms.Student;
import dev.labarcade.check.grade.sheet.Decimals;
import dev.labarcade.engine.text.TextFiles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * Upgrades a folder of format 1, which has no record of what the checker wrote. Any of its marks may have been corrected by
 * hand, so all of them count as typed, and an empty mark stays empty.
 */
public final class FirstFormat {
    private static final String OLD_UPLOAD = ResultsFolder.RECORDS + "upload-before-the-upgrade.csv";

    /** Format 1 starts some notes with these words, which stop being true once the teacher gives a mark. */
    private static final String NOT_MARKED = "^Not marked\\. ";

    private final ResultsFolder folder;
    private final GradesFile file;
    private final Scheme scheme;

    FirstFormat(ResultsFolder folder, GradesFile file, Scheme scheme) {
        this.folder = folder;
        this.file = file;
        this.scheme = scheme;
    }

    /** Returns the old upload.csv, which is the folder's only sheet. It may hold marks that were given by hand, so a copy is kept. */
    public static Optional<byte[]> takeOverSheet(ResultsFolder folder) throws IOException {
        Optional<byte[]> sheet = folder.takeOver(ResultsFolder.UPLOAD);
        if (sheet.isPresent()) {
            folder.write(OLD_UPLOAD, sheet.get());
        }
        return sheet;
    }

    static String noteOnTheUpgrade(ResultsFolder folder) {
        String note =
                "An older checker wrote this folder, so its marks count as typed. The column \"comment\" now goes into the students' feedback.";
        return folder.has(ResultsFolder.UPLOAD)
                ? note + "\nThe old upload.csv is kept as " + folder.pathOf(OLD_UPLOAD)
                        + ". If you typed marks into it, copy them into grades.csv."
                : note;
    }

    List<StudentRecord> toRecords() throws IOException {
        Map<String, String> feedbackPaths = feedbackPaths();
        FileNames fileNames = new FileNames();
        List<StudentRecord> records = new ArrayList<>();
        for (List<String> line : file.lines()) {
            Student student = file.studentOf(line);
            if (student.key().isEmpty()) {
                continue;
            }
            Map<String, String> cells = new LinkedHashMap<>();
            Columns.of(scheme.task()).forEach(column -> cells.put(column, file.cell(line, column)));
            cells.computeIfPresent(
                    Columns.MARK,
                    (column, mark) -> Decimals.parse(mark).map(Decimals::format).orElse(mark));
            String fileName = fileNames.newNameFor(student);
            String note = file.cell(line, Columns.NOTE);
            List<String> typed = typedAmong(cells);
            if (!keepPage(student, fileName, note) && !note.isEmpty()) {
                typed.add(Columns.NOTE);
            }
            StudentRecord.Version version = new StudentRecord.Version(records.size() + 1, cells, typed);
            Map<String, String> found = new LinkedHashMap<>(cells);
            found.keySet().removeAll(typed);
            found.computeIfPresent(Columns.NOTE, (column, text) -> text.replaceFirst(NOT_MARKED, ""));
            folder.takeOverSourcesIn(ResultsFolder.SOURCES + fileName);
            boolean hasNoMark = version.cell(Columns.MARK).isEmpty();
            records.add(new StudentRecord(
                    student.name(),
                    student.id(),
                    fileName,
                    feedbackPaths.getOrDefault(student.key(), ""),
                    found,
                    hasNoMark,
                    List.of(version),
                    marksInTheSheet(version)));
        }
        return records;
    }

    /** Besides the mark, a comment and any credit other than 0 or 1 can only be the teacher's. */
    private static List<String> typedAmong(Map<String, String> cells) {
        List<String> typed = new ArrayList<>();
        cells.forEach((column, cell) -> {
            boolean isPartialCredit = Columns.isCriterion(column) && !cell.matches("[01?]");
            if (!cell.isEmpty() && (isPartialCredit || column.equals(Columns.MARK) || column.equals(Columns.COMMENT))) {
                typed.add(column);
            }
        });
        return typed;
    }

    /** The old upload.csv has either the row's mark, or the one that its rules gave before the teacher corrected it. */
    private List<String> marksInTheSheet(StudentRecord.Version row) {
        Optional<BigDecimal> mark = Decimals.parse(row.cell(Columns.MARK));
        if (mark.isEmpty()) {
            return List.of();
        }
        BigDecimal byTheRules =
                scheme.scoreOf(id -> Decimals.parse(row.cell(id))).lowest();
        return List.of(Decimals.format(mark.get()), Decimals.format(byTheRules));
    }

    /**
     * Saves an old page as the student's report, without the name and the note that it starts with.
     *
     * @return whether the page has this note. If not, the note is the teacher's, and the student must not see it.
     */
    private boolean keepPage(Student student, String fileName, String note) throws IOException {
        Optional<byte[]> content = folder.takeOver(ResultsFolder.FEEDBACK + fileName + ".txt");
        if (content.isEmpty()) {
            return false;
        }
        String page = TextFiles.decodeAnyway(content.get()).replace("\r\n", "\n");
        page = page.replaceFirst("^" + Pattern.quote(student.name()) + "\n+", "");
        boolean hasTheNote = page.startsWith(note + "\n");
        String report = hasTheNote ? page.substring(note.length()) : page.replaceFirst(NOT_MARKED, "");
        new SavedReport(report.strip(), Map.of(), "", "").write(folder, fileName);
        return hasTheNote;
    }

    /** Returns the path of each page in the old zip, by its student's key. */
    private Map<String, String> feedbackPaths() throws IOException {
        Map<String, String> paths = new HashMap<>();
        byte[] content = folder.takeOver(ResultsFolder.FEEDBACK_ZIP).orElse(new byte[0]);
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(content))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                String path = entry.getName();
                Platform.allFor(List.of()).stream()
                        .flatMap(platform -> platform.read(path).stream())
                        .findFirst()
                        .ifPresent(handIn -> paths.put(handIn.student().key(), path));
            }
        }
        return paths;
    }
}
