package dev.labarcade.checker.cli;

import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.grade.Submission;
import dev.labarcade.checker.grade.SubmissionsDownload;
import dev.labarcade.checker.grade.folder.Gradebook;
import dev.labarcade.checker.grade.folder.MarkingSettings;
import dev.labarcade.checker.grade.folder.ResultsFolder;
import dev.labarcade.checker.grade.sheet.GradeSheet;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.checker.run.CheckSpec;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.text.TextUtils;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;

/**
 * Marks a whole class from scratch, replacing any earlier results. This is what {@code grade} does without
 * {@code --update}.
 */
record FreshMarking(GradeOptions options, ResultsFolder folder, Courseworks courseworks, Terminal terminal) {
    private static final int CASE_SETS = 1_000_000;

    MarkingSummary run() throws IOException, InterruptedException {
        Optional<MarkingSettings> earlier = MarkingSettings.read(folder, courseworks);
        if (earlier.isPresent() && !options.hasDownload()) {
            throw new CannotCheckException(
                    "Name a zip or folder to mark. Or, to apply your edits, run: " + options.commandToApplyEdits());
        }
        Optional<GradeSheet> sheet = options.readSheet(options.column);
        // Pick a random set of test cases for marking. Set 1 is excluded, because students use it by default when they
        // check their own programs.
        int caseSet = ThreadLocalRandom.current().nextInt(2, CASE_SETS);
        CheckSpec spec = options.arguments.spec(courseworks, caseSet);
        Gradebook gradebook = Gradebook.empty(folder, options.scheme.forANewMarking(spec, sheet, courseworks));
        MarkingPipeline run = new MarkingPipeline(folder, gradebook, sheet, terminal);
        try (SubmissionsDownload download = options.openDownload()) {
            List<Submission> submissions = download.findSubmissions(options.arguments.gameId());
            if (earlier.isPresent()) {
                requireNothingLost(earlier.get().scheme(), submissions);
                folder.deleteAllIn("");
            }
            run.requireOutputReplaceable();
            run.mark(submissions, options.sandbox());
        }
        return run.finish(options.column);
    }

    /**
     * Throws if marking the class from scratch would lose something in the existing results folder, such as the
     * teacher's edits or the mark of a student whose work is not in {@code submissions}.
     */
    private void requireNothingLost(MarkingScheme earlier, List<Submission> submissions) throws IOException {
        String game = earlier.spec().setup().gameId();
        if (!game.equals(options.arguments.gameId())) {
            throw new CannotCheckException(
                    "\"" + options.out + "\" holds the marks for " + game + ". Give --out another folder.");
        }
        Gradebook gradebook = Gradebook.read(folder, earlier);
        Set<String> handedIn = submissions.stream()
                .map(submission -> submission.student().key())
                .collect(Collectors.toSet());
        int missing = (int) gradebook.rows().stream()
                .filter(row -> !handedIn.contains(row.student().key()))
                .count();
        if (missing > 0) {
            String students = TextUtils.count(missing, "student who is", "students who are");
            throw refusalToLose("the " + students + " not in this download");
        }
        if (gradebook.hasEdits() || !Gradebook.hasRecords(folder)) {
            throw refusalToLose("what you have typed into grades.csv");
        }
    }

    private CannotCheckException refusalToLose(String loss) {
        String message =
                """
                "%s" already holds a marking, and a new one would lose %s. Nothing has been changed.
                To add or mark again these students, run: %s
                To apply your edits and run no program, run: %s
                Either command also takes new --weights or a new --sheet. To start afresh, give --out another folder.""".formatted(options.out, loss, options.commandToAddDownload(), options.commandToApplyEdits());
        return new CannotCheckException(message);
    }
}
