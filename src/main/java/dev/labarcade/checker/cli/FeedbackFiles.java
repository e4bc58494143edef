package dev.labarcade.checker.cli;

import dev.labarcade.checker.grade.SubmissionResult;
import dev.labarcade.checker.grade.folder.GradeRow;
import dev.labarcade.checker.grade.folder.Gradebook;
import dev.labarcade.checker.grade.folder.ResultsFolder;
import dev.labarcade.checker.grade.folder.SavedReport;
import dev.labarcade.checker.run.Assessment;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes the files that are kept for each student: their sources, their page of feedback, and its copy in their platform's zip. */
record FeedbackFiles(ResultsFolder folder) {
    /** Returns whether a program differs from the one that is kept for this student. */
    boolean isANewProgram(GradeRow row, SubmissionResult mark) throws IOException {
        for (Map.Entry<String, byte[]> file : sourcesOf(row, mark).entrySet()) {
            if (!Arrays.equals(file.getValue(), folder.read(file.getKey()).orElse(null))) {
                return true;
            }
        }
        return sourcesOf(row, mark).isEmpty() && folder.has(ResultsFolder.SOURCES + row.fileName());
    }

    void writeSources(GradeRow row, SubmissionResult mark) throws IOException {
        folder.deleteAllIn(ResultsFolder.SOURCES + row.fileName() + "/");
        for (Map.Entry<String, byte[]> file : sourcesOf(row, mark).entrySet()) {
            folder.write(file.getKey(), file.getValue());
        }
    }

    private static Map<String, byte[]> sourcesOf(GradeRow row, SubmissionResult mark) {
        Map<String, byte[]> files = new TreeMap<>();
        mark.assessment().flatMap(Assessment::sources).ifPresent(sources -> {
            for (Path file : sources.all()) {
                String name = ResultsFolder.SOURCES + row.fileName() + "/"
                        + file.toString().replace('\\', '/');
                files.put(name, sources.text(file).getBytes(StandardCharsets.UTF_8));
            }
        });
        return files;
    }

    void writePages(Gradebook gradebook) throws IOException {
        folder.deleteAllIn(ResultsFolder.FEEDBACK);
        Map<String, byte[]> forThePlatform = new TreeMap<>();
        for (GradeRow row : gradebook.rows()) {
            SavedReport report = SavedReport.read(folder, row.fileName());
            byte[] page =
                    new FeedbackPage(row, report, gradebook.scheme()).text().getBytes(StandardCharsets.UTF_8);
            folder.write(ResultsFolder.FEEDBACK + row.fileName() + ".txt", page);
            if (!row.feedbackPath().isEmpty()) {
                // Canvas shows feedback on a zip under that zip's name, so it has to be a zip too.
                boolean isForAZip = row.feedbackPath().endsWith(".zip");
                forThePlatform.put(row.feedbackPath(), isForAZip ? zipOf(Map.of("feedback.txt", page)) : page);
            }
        }
        if (!forThePlatform.isEmpty()) {
            folder.write(ResultsFolder.FEEDBACK_ZIP, zipOf(forThePlatform));
        }
    }

    private static byte[] zipOf(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }
}
