package dev.labarcade.checker.grade;

import dev.labarcade.checker.build.ProgramSelector;
import dev.labarcade.checker.build.ProgramSources;
import dev.labarcade.checker.process.BuildFolder;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.checker.process.Sandbox;
import dev.labarcade.checker.run.Assessment;
import dev.labarcade.checker.run.CheckSpec;
import dev.labarcade.checker.run.ProgramAssessor;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.judge.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Collectors;

/**
 * Builds and checks submissions. A problem with one submission becomes a note in its result, and does not affect the
 * others.
 */
public final class SubmissionChecker {

    /** Receives each result as soon as it is ready, so that the reports of a whole class are not held in memory. */
    public interface Recorder {
        void record(SubmissionResult result) throws IOException;
    }

    private static final int MAX_NOTE_LENGTH = 300;

    private final CheckSpec spec;
    private final Sandbox sandbox;
    private final int cores = Runtime.getRuntime().availableProcessors();

    public SubmissionChecker(CheckSpec spec, Sandbox sandbox) {
        this.spec = spec;
        this.sandbox = sandbox;
    }

    /**
     * Checks the submissions in parallel, one on each core, and passes the results to the recorder in the list's order.
     */
    public void checkAll(List<Submission> submissions, Recorder recorder) throws IOException, InterruptedException {
        int coresEach = Math.max(1, cores / submissions.size());
        ExecutorService threads = Executors.newFixedThreadPool(cores);
        try {
            Deque<Future<SubmissionResult>> pending = submissions.stream()
                    .map(submission -> threads.submit(() -> check(submission, coresEach)))
                    .collect(Collectors.toCollection(ArrayDeque::new));
            while (!pending.isEmpty()) {
                recorder.record(pending.remove().get());
                // Force a garbage collection after each student. Otherwise the JVM keeps enlarging its heap, so memory
                // use grows with the number of students.
                System.gc();
            }
        } catch (ExecutionException failure) {
            throw new IOException(failure.getCause());
        } finally {
            threads.shutdownNow();
        }
    }

    /** Checks a single submission, using all cores. */
    public SubmissionResult checkOne(Submission submission) throws InterruptedException {
        return check(submission, cores);
    }

    private SubmissionResult check(Submission submission, int coresToUse) throws InterruptedException {
        List<String> notes = new ArrayList<>(submission.notes());
        Optional<Assessment> assessment = Optional.empty();
        try (BuildFolder buildFolder = new BuildFolder(sandbox)) {
            Map<Path, byte[]> files = SubmissionUnpacker.filesOf(submission.uploads());
            ProgramSources sources =
                    ProgramSelector.among(files, files.keySet(), spec.setup().gameId());
            notes.addAll(sources.notes());
            ProgramAssessor assessor = new ProgramAssessor(spec, coresToUse, true, activity -> {});
            notes.addAll(assessor.notesOnStandards(Optional.of(sources)));
            assessment = Optional.of(assessor.assess(buildFolder, sources));
            Report report = assessment.get().report();
            report.unjudged().ifPresent(unjudged -> notes.add(0, unjudged.cause()));
            if (!report.wasBuilt()) {
                notes.add(0, "It does not compile.");
            }
        } catch (CannotCheckException reason) {
            notes.add(0, String.valueOf(reason.getMessage()));
        } catch (IOException | RuntimeException | StackOverflowError failure) {
            notes.add(0, "The checker could not do its job: " + failure);
        }
        String note = TextUtils.harmless(String.join(" ", notes).replaceAll("\\s+", " "));
        return new SubmissionResult(
                submission.student(),
                assessment,
                note.length() > MAX_NOTE_LENGTH ? note.substring(0, MAX_NOTE_LENGTH) + "..." : note,
                submission.feedbackPath());
    }
}
