package dev.labarcade.checker.grade;

import dev.labarcade.checker.build.ProgramSelector;
import dev.labarcade.checker.build.ProgramSources;
import dev.labarcade.checker.process.BuildFolder;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.checker.process.Sandbox;
import dev.labarcade.checker.run.Assessment;
import dev.labarcade.checker.run.CheckTask;
import dev.labarcade.checker.run.ProgramAssessor;
import dev.labarcade.engine.text.Text;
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

/** Runs the checker on submissions. Nothing that is wrong with one of them reaches the others. */
public final class SubmissionChecker {

    /** Takes each mark as it comes, so that no report is kept for long. */
    public interface Recorder {
        void record(SubmissionResult mark) throws IOException;
    }

    private static final int MAX_NOTE = 300;

    private final CheckTask task;
    private final Sandbox sandbox;
    private final int cores = Runtime.getRuntime().availableProcessors();

    public SubmissionChecker(CheckTask task, Sandbox sandbox) {
        this.task = task;
        this.sandbox = sandbox;
    }

    /** Marks a student on each core, and records the marks in the order of the names. */
    public void markAll(ClassDownload download, Recorder recorder) throws IOException, InterruptedException {
        List<Submission> submissions = download.byStudent(task.setup().gameId());
        int coresEach = Math.max(1, cores / submissions.size());
        ExecutorService threads = Executors.newFixedThreadPool(cores);
        try {
            Deque<Future<SubmissionResult>> marks = submissions.stream()
                    .map(submission -> threads.submit(() -> mark(submission, coresEach)))
                    .collect(Collectors.toCollection(ArrayDeque::new));
            while (!marks.isEmpty()) {
                recorder.record(marks.remove().get());
                // Left alone, Java would let the heap grow with the size of the class.
                System.gc();
            }
        } catch (ExecutionException failure) {
            throw new IOException(failure.getCause());
        } finally {
            threads.shutdownNow();
        }
    }

    /** Marks a download that is all one student's. */
    public SubmissionResult markOne(ClassDownload download) throws InterruptedException {
        return mark(download.asOne(), cores);
    }

    private SubmissionResult mark(Submission submission, int coresToUse) throws InterruptedException {
        List<String> notes = new ArrayList<>(submission.notes());
        Optional<Assessment> assessment = Optional.empty();
        try (BuildFolder buildFolder = new BuildFolder(sandbox)) {
            Map<Path, byte[]> files = SubmissionUnpacker.filesOf(submission.uploads());
            ProgramSources sources =
                    ProgramSelector.among(files, files.keySet(), task.setup().gameId());
            notes.addAll(sources.notes());
            ProgramAssessor assessor = new ProgramAssessor(task, coresToUse, true, doing -> {});
            notes.addAll(assessor.notesOnStandards(Optional.of(sources)));
            assessment = Optional.of(assessor.assess(buildFolder, sources));
            Report report = assessment.get().report();
            report.unjudged().ifPresent(unjudged -> notes.add(0, unjudged.cause()));
            notes.addAll(0, report.wasBuilt() ? List.of() : List.of("It does not compile."));
        } catch (CannotCheckException reason) {
            notes.add(0, String.valueOf(reason.getMessage()));
        } catch (IOException | RuntimeException | StackOverflowError failure) {
            notes.add(0, "The checker could not do its job: " + failure);
        }
        String note = Text.harmless(String.join(" ", notes).replaceAll("\\s+", " "));
        return new SubmissionResult(
                submission.student(),
                assessment,
                note.length() > MAX_NOTE ? note.substring(0, MAX_NOTE) + "..." : note,
                submission.feedback());
    }
}
