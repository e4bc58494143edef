package dev.labarcade.checker.cli;

import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.grade.Submission;
import dev.labarcade.checker.grade.SubmissionChecker;
import dev.labarcade.checker.grade.SubmissionResult;
import dev.labarcade.checker.grade.folder.GradeRow;
import dev.labarcade.checker.grade.folder.Gradebook;
import dev.labarcade.checker.grade.folder.MarkingSettings;
import dev.labarcade.checker.grade.folder.ResultsFolder;
import dev.labarcade.checker.grade.folder.SavedFeedbackParts;
import dev.labarcade.checker.grade.sheet.GradeSheet;
import dev.labarcade.checker.process.Sandbox;
import dev.labarcade.checker.run.CheckSpec;
import dev.labarcade.engine.text.TextUtils;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Checks submissions, enters their results in the gradebook, and writes all output files from the gradebook. Both
 * {@link FreshMarking} and {@link MarkingUpdate} use this class.
 */
final class MarkingPipeline {
    /**
     * Where the checker keeps a copy of the grade sheet that the teacher exported from the learning platform. Each run
     * fills the marks into that sheet to produce upload.csv.
     */
    static final String SAVED_SHEET = ResultsFolder.RECORDS + "sheet.csv";

    private static final String MOODLE_UPLOAD_ADVICE = """
            In Moodle, upload upload.csv BEFORE feedback.zip. Moodle skips the mark of anyone whose grade or feedback has changed since the worksheet was downloaded.
            For a second upload, download the worksheet again and give it with --sheet.""";

    private final ResultsFolder folder;
    private final Gradebook gradebook;
    private final Optional<GradeSheet> sheet;
    private final Terminal terminal;
    private final FeedbackFiles feedback;
    private final List<GradeRow> resubmitted = new ArrayList<>();
    private int marked;

    MarkingPipeline(ResultsFolder folder, Gradebook gradebook, Optional<GradeSheet> sheet, Terminal terminal) {
        this.folder = folder;
        this.gradebook = gradebook;
        this.sheet = sheet;
        this.terminal = terminal;
        this.feedback = new FeedbackFiles(folder);
    }

    /** Refuses to continue if an output file cannot be replaced. Call this before the slow work of running programs. */
    void requireOutputReplaceable() throws IOException {
        folder.requireReplaceable(
                sheet.isPresent()
                        ? List.of(ResultsFolder.GRADES, ResultsFolder.UPLOAD)
                        : List.of(ResultsFolder.GRADES));
    }

    void mark(List<Submission> submissions, Sandbox sandbox) throws IOException, InterruptedException {
        CheckSpec spec = gradebook.scheme().spec();
        FeedbackPartsBuilder excerpts = new FeedbackPartsBuilder(spec.coursework(), EmbeddedSiteAddress.read());
        terminal.print("Marking " + TextUtils.count(submissions.size(), "student", "students")
                + ". To repeat this marking, add --cases " + spec.caseSet());
        new SubmissionChecker(spec, sandbox).checkAll(submissions, result -> {
            record(result, excerpts.of(result));
            terminal.progress().accept("Marked " + marked + " of " + submissions.size());
        });
    }

    private void record(SubmissionResult result, SavedFeedbackParts report) throws IOException {
        Optional<GradeRow> earlier = gradebook.find(result.student());
        boolean isResubmitted = earlier.isPresent() && feedback.isNewProgram(earlier.get(), result);
        GradeRow row = gradebook.put(result, isResubmitted);
        if (isResubmitted) {
            resubmitted.add(row);
        }
        report.write(folder, row.fileName());
        feedback.writeSources(row, result);
        marked++;
    }

    /** Writes all output files into the results folder, and returns the summary to show to the teacher. */
    MarkingSummary finish(String column) throws IOException {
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
        boolean isForMoodle = sheet.isPresent() && sheet.get().isMoodleWorksheet();
        if (isForMoodle && folder.has(ResultsFolder.FEEDBACK_ZIP)) {
            summary.addParagraph(MOODLE_UPLOAD_ADVICE);
        }
        return summary;
    }

    private GradeSheet.Filled writeUpload(GradeSheet original) throws IOException {
        MarkingScheme scheme = gradebook.scheme();
        GradeSheet.Filled filled = original.fill(
                gradebook.rows().stream().map(row -> row.toSheetEntry(scheme)).toList());
        for (GradeRow row : gradebook.rows()) {
            if (filled.written().contains(row.student())) {
                row.mark(scheme).ifPresent(row::recordUploaded);
            }
        }
        folder.write(SAVED_SHEET, original.table().toBytes());
        folder.write(ResultsFolder.UPLOAD, filled.table().toBytes());
        return filled;
    }
}
