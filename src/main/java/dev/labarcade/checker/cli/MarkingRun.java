package dev.labarcade.checker.cli;

import dev.labarcade.checker.grade.ClassDownload;
import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.grade.SubmissionChecker;
import dev.labarcade.checker.grade.SubmissionResult;
import dev.labarcade.checker.grade.folder.GradeRow;
import dev.labarcade.checker.grade.folder.Gradebook;
import dev.labarcade.checker.grade.folder.MarkingSettings;
import dev.labarcade.checker.grade.folder.ResultsFolder;
import dev.labarcade.checker.grade.folder.SavedReport;
import dev.labarcade.checker.grade.sheet.GradeSheet;
import dev.labarcade.checker.process.Sandbox;
import dev.labarcade.checker.run.CheckTask;
import dev.labarcade.engine.text.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One run of {@code grade}, once its settings are decided: it marks any programs, and writes every file from the gradebook. */
final class MarkingRun {
    /** The copy of the teacher's sheet from which each run makes upload.csv. */
    static final String SAVED_SHEET = ResultsFolder.RECORDS + "sheet.csv";

    private static final String MOODLES_ORDER = """
            In Moodle, upload upload.csv BEFORE feedback.zip. Moodle skips the mark of anyone whose grade or feedback has changed since the worksheet was downloaded.
            For a second upload, download the worksheet again and give it with --sheet.""";

    private final ResultsFolder folder;
    private final Gradebook gradebook;
    private final Terminal terminal;
    private final FeedbackFiles feedback;
    private final List<GradeRow> resubmitted = new ArrayList<>();
    private int marked;

    MarkingRun(ResultsFolder folder, Gradebook gradebook, Terminal terminal) {
        this.folder = folder;
        this.gradebook = gradebook;
        this.terminal = terminal;
        this.feedback = new FeedbackFiles(folder);
    }

    void mark(ClassDownload download, Sandbox sandbox) throws IOException, InterruptedException {
        CheckTask task = gradebook.scheme().task();
        ReportExcerpts excerpts = new ReportExcerpts(task.coursework(), EmbeddedSiteAddress.read());
        int students = download.students(task.setup().gameId()).size();
        terminal.print("Marking " + Text.count(students, "student", "students")
                + ". To repeat this marking, add --cases " + task.caseSet());
        new SubmissionChecker(task, sandbox).markAll(download, mark -> {
            record(mark, excerpts.of(mark));
            terminal.progress().accept("Marked " + marked + " of " + students);
        });
    }

    private void record(SubmissionResult mark, SavedReport report) throws IOException {
        Optional<GradeRow> earlier = gradebook.find(mark.student());
        boolean isResubmitted = earlier.isPresent() && feedback.isANewProgram(earlier.get(), mark);
        GradeRow row = gradebook.put(mark, isResubmitted);
        if (isResubmitted) {
            resubmitted.add(row);
        }
        report.write(folder, row.fileName());
        feedback.writeSources(row, mark);
        marked++;
    }

    /** Writes the results, puts them in place, and returns the summary. */
    MarkingSummary finish(Optional<GradeSheet> sheet, String column) throws IOException {
        MarkingSummary summary = new MarkingSummary(gradebook);
        summary.addResubmissions(resubmitted);
        if (sheet.isPresent()) {
            summary.addSheet(writeUpload(sheet.get()));
        }
        gradebook.write(folder);
        feedback.writePages(gradebook);
        new MarkingSettings(gradebook.scheme(), column).write(folder);
        folder.finish();

        gradebook.notes().forEach(summary::addParagraph);
        gradebook.scheme().noteOnUnusedWeights().ifPresent(summary::addParagraph);
        boolean isForMoodle = sheet.filter(GradeSheet::isMoodles).isPresent();
        if (isForMoodle && folder.has(ResultsFolder.FEEDBACK_ZIP)) {
            summary.addParagraph(MOODLES_ORDER);
        }
        return summary;
    }

    private GradeSheet.Filled writeUpload(GradeSheet sheet) throws IOException {
        MarkingScheme scheme = gradebook.scheme();
        GradeSheet.Filled filled = sheet.fill(
                gradebook.rows().stream().map(row -> row.toSheetEntry(scheme)).toList());
        for (GradeRow row : gradebook.rows()) {
            if (filled.written().contains(row.student())) {
                row.mark(scheme).ifPresent(row::noteUploaded);
            }
        }
        folder.write(SAVED_SHEET, sheet.table().toBytes());
        folder.write(ResultsFolder.UPLOAD, filled.table().toBytes());
        return filled;
    }
}
