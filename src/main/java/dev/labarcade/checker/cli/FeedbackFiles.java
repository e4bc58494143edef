package dev.labarcade.checker.cli;

import dev.labarcade.checker.build.ProgramSources;
import dev.labarcade.checker.grade.SubmissionResult;
import dev.labarcade.checker.grade.folder.GradeRow;
import dev.labarcade.checker.grade.folder.Gradebook;
import dev.labarcade.checker.grade.folder.ResultsFolder;
import dev.labarcade.checker.grade.folder.SavedFeedbackParts;
import dev.labarcade.checker.run.Assessment;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes each student's source files and feedback page, and the zip of feedback pages for the learning platform. */
record FeedbackFiles(ResultsFolder folder) {
    /** Returns whether the submitted program differs from the source files that are saved for this student. */
    boolean isNewProgram(GradeRow row, SubmissionResult result) throws IOException {
        Map<String, byte[]> sources = sourcesOf(row, result);
        for (Map.Entry<String, byte[]> file : sources.entrySet()) {
            if (!Arrays.equals(file.getValue(), folder.read(file.getKey()).orElse(null))) {
                return true;
            }
        }
        return sources.isEmpty() && folder.has(ResultsFolder.SOURCES + row.fileName());
    }

    void writeSources(GradeRow row, SubmissionResult result) throws IOException {
        folder.deleteAllIn(ResultsFolder.SOURCES + row.fileName() + "/");
        for (Map.Entry<String, byte[]> file : sourcesOf(row, result).entrySet()) {
            folder.write(file.getKey(), file.getValue());
        }
    }

    /** Returns the content of each of the student's source files, keyed by its path in the results folder. */
    private static Map<String, byte[]> sourcesOf(GradeRow row, SubmissionResult result) {
        Optional<ProgramSources> sources = result.assessment().flatMap(Assessment::sources);
        if (sources.isEmpty()) {
            return Map.of();
        }
        Map<String, byte[]> files = new TreeMap<>();
        for (Path file : sources.get().all()) {
            String name = ResultsFolder.SOURCES + row.fileName() + "/"
                    + file.toString().replace('\\', '/');
            files.put(name, sources.get().text(file).getBytes(StandardCharsets.UTF_8));
        }
        return files;
    }

    void writePages(Gradebook gradebook) throws IOException {
        folder.deleteAllIn(ResultsFolder.FEEDBACK);
        Map<String, byte[]> zipEntries = new TreeMap<>();
        for (GradeRow row : gradebook.rows()) {
            SavedFeedbackParts report = SavedFeedbackParts.read(folder, row.fileName());
            byte[] page = new FeedbackPageBuilder(row, report, gradebook.scheme())
                    .text()
                    .getBytes(StandardCharsets.UTF_8);
            folder.write(ResultsFolder.FEEDBACK + row.fileName() + ".txt", page);
            if (!row.feedbackPath().isEmpty()) {
                // On the Canvas learning platform, a feedback file has the same name as the student's submitted file.
                // If that name ends in .zip, the feedback must really be a zip, or the student could not open it.
                boolean isForAZip = row.feedbackPath().endsWith(".zip");
                zipEntries.put(row.feedbackPath(), isForAZip ? zipOf(Map.of("feedback.txt", page)) : page);
            }
        }
        if (!zipEntries.isEmpty()) {
            folder.write(ResultsFolder.FEEDBACK_ZIP, zipOf(zipEntries));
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
