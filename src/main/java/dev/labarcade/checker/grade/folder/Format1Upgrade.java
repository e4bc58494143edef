package dev.labarcade.checker.grade.folder;

import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.grade.platforms.LearningPlatform;
import dev.labarcade.checker.grade.platforms.Submitter;
import dev.labarcade.checker.grade.sheet.SpreadsheetNumbers;
import dev.labarcade.engine.text.TextFileDecoder;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * Upgrades a results folder from the old layout, format 1, to the current one. Format 1 does not record whether a mark
 * came from the checker or from the teacher. So that no correction by the teacher is lost, every mark is treated as the
 * teacher's, and an empty mark stays empty.
 */
public final class Format1Upgrade {
    private static final String OLD_UPLOAD = ResultsFolder.RECORDS + "upload-before-the-upgrade.csv";

    /** A feedback page from the feedback.zip of an old (format 1) results folder, with its path in the zip. */
    private record ZippedPage(String path, String text) {}

    private final ResultsFolder folder;
    private final GradesFile file;
    private final MarkingScheme scheme;

    Format1Upgrade(ResultsFolder folder, GradesFile file, MarkingScheme scheme) {
        this.folder = folder;
        this.file = file;
        this.scheme = scheme;
    }

    /**
     * Returns the contents of upload.csv, which is the only copy of the teacher's grade sheet in an old (format 1)
     * results folder. Also backs up the file before the checker overwrites it, because the teacher may have typed marks
     * into it.
     */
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
        Map<String, ZippedPage> zipped = zippedPages();
        StudentFileNames fileNames = new StudentFileNames();
        List<StudentRecord> records = new ArrayList<>();
        for (List<String> line : file.lines()) {
            Submitter student = file.studentOf(line);
            if (!student.key().isEmpty()) {
                ZippedPage page = zipped.getOrDefault(student.key(), new ZippedPage("", ""));
                records.add(toRecord(line, records.size() + 1, fileNames.reserveNameFor(student), page));
            }
        }
        return records;
    }

    private StudentRecord toRecord(List<String> line, int number, String fileName, ZippedPage zipped)
            throws IOException {
        Submitter student = file.studentOf(line);
        Format1FeedbackPageParser page = Format1FeedbackPageParser.of(
                folder.takeOver(ResultsFolder.FEEDBACK + fileName + ".txt")
                        .map(TextFileDecoder::decodeAnyway)
                        .orElse(zipped.text()),
                student);
        page.toReport().write(folder, fileName);
        folder.takeOverSourcesIn(ResultsFolder.SOURCES + fileName);

        Map<String, String> cells = new LinkedHashMap<>();
        Map<String, String> checkerValues = new LinkedHashMap<>();
        List<String> typed = new ArrayList<>();
        for (String column : GradeColumns.of(scheme.spec())) {
            String cell = file.cell(line, column);
            boolean isANumber = column.equals(GradeColumns.MARK) || GradeColumns.isCriterion(column);
            cell = isANumber
                    ? SpreadsheetNumbers.parse(cell)
                            .map(SpreadsheetNumbers::format)
                            .orElse(cell)
                    : cell;
            cells.put(column, cell);
            checkerValues.put(column, checkerValue(column, cell, page));
            if (isTyped(column, cell, page)) {
                typed.add(column);
            }
        }
        StudentRecord.Version version = new StudentRecord.Version(number, cells, typed);
        MarkingScheme.Score score = scheme.scoreOf(id ->
                SpreadsheetNumbers.parse(typed.contains(id) ? version.cell(id) : checkerValues.getOrDefault(id, "")));
        boolean rulesGiveAMark = score.mark().isPresent();
        boolean isWithheld = version.cell(GradeColumns.MARK).isEmpty() && (page.isJudged() || rulesGiveAMark);
        return new StudentRecord(
                student.name(),
                student.id(),
                fileName,
                zipped.path(),
                checkerValues,
                isWithheld,
                List.of(version),
                marksInTheSheet(version));
    }

    /** Returns the checker's own value for a cell of grades.csv, ignoring any edit by the teacher. */
    private String checkerValue(String column, String cell, Format1FeedbackPageParser page) {
        // When older versions of the checker could not judge a program, they wrote 0 for every rule. Those zeros are
        // not real failures, so they become "unknown".
        if (isARule(column) && !page.isJudged()) {
            return GradeColumns.UNKNOWN;
        }
        if (GradeColumns.isCriterion(column)) {
            return page.credits().getOrDefault(column, GradeColumns.UNKNOWN);
        }
        return isTyped(column, cell, page) ? "" : cell.replaceFirst(Format1FeedbackPageParser.NOT_MARKED, "");
    }

    private boolean isTyped(String column, String cell, Format1FeedbackPageParser page) {
        if (cell.isEmpty()) {
            return false;
        }
        if (GradeColumns.isCriterion(column)) {
            String written =
                    page.isJudged() || !isARule(column) ? page.credits().get(column) : "0";
            return !cell.equals(written);
        }
        return column.equals(GradeColumns.MARK)
                || column.equals(GradeColumns.COMMENT)
                || (column.equals(GradeColumns.NOTE) && !page.startsWithNote(cell));
    }

    private boolean isARule(String column) {
        return scheme.spec().rules().stream().anyMatch(rule -> rule.id().equals(column));
    }

    /**
     * Guesses which marks the older checker wrote for this student in upload.csv, the grade sheet for the learning
     * platform. The teacher may have typed into that sheet too, and only the checker's marks may be overwritten.
     */
    private List<String> marksInTheSheet(StudentRecord.Version row) {
        Optional<BigDecimal> mark = SpreadsheetNumbers.parse(row.cell(GradeColumns.MARK));
        if (mark.isEmpty()) {
            return List.of();
        }
        // The checker wrote the same mark in upload.csv and grades.csv, but the teacher may have edited grades.csv
        // since. So return two guesses at the original mark: the mark now in grades.csv, and a mark recalculated from
        // the rule scores.
        BigDecimal byTheRules =
                scheme.scoreOf(id -> SpreadsheetNumbers.parse(row.cell(id))).lowest();
        return List.of(SpreadsheetNumbers.format(mark.get()), SpreadsheetNumbers.format(byTheRules));
    }

    /** Returns the pages in the existing feedback.zip, keyed by {@link Submitter#key}. */
    private Map<String, ZippedPage> zippedPages() throws IOException {
        Map<String, ZippedPage> pages = new HashMap<>();
        byte[] content = folder.takeOver(ResultsFolder.FEEDBACK_ZIP).orElse(new byte[0]);
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(content))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                ZippedPage page = new ZippedPage(entry.getName(), TextFileDecoder.decodeAnyway(zip.readAllBytes()));
                for (LearningPlatform platform : LearningPlatform.allFor(List.of())) {
                    Optional<LearningPlatform.HandIn> handIn = platform.parse(page.path());
                    if (handIn.isPresent()) {
                        pages.put(handIn.get().student().key(), page);
                        break;
                    }
                }
            }
        }
        return pages;
    }
}
