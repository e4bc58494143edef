package dev.labarcade.check.cli;

import dev.labarcade.check.build.Sources;
import dev.labarcade.check.grade.Mark;
import dev.labarcade.check.grade.folder.GradeRow;
import dev.labarcade.check.grade.folder.Gradebook;
import dev.labarcade.check.grade.folder.ResultsFolder;
import dev.labarcade.check.grade.folder.SavedReport;
import dev.labarcade.check.run.Assessment;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes the files that are kept for each student: their sources, their page of feedback, and its copy in their platform's zip. */
record FeedbackFiles(ResultsFolder folder) {
    void writeSources(GradeRow row, Mark mark) throws IOException {
        String own = ResultsFolder.SOURCES + row.fileName() + "/";
        folder.deleteAllIn(own);
        Optional<Sources> sources = mark.assessment().flatMap(Assessment::sources);
        if (sources.isPresent()) {
            for (Path file : sources.get().all()) {
                folder.write(
                        own + file.toString().replace('\\', '/'),
                        sources.get().text(file).getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    void writePages(Gradebook gradebook) throws IOException {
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
