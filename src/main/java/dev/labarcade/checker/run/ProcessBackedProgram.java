package dev.labarcade.checker.run;

import dev.labarcade.checker.process.BuildFolder;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.checker.process.ProcessTree;
import dev.labarcade.checker.process.RunningProcess;
import dev.labarcade.checker.process.SearchPath;
import dev.labarcade.judge.ProgramOutput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs a student's program as an operating system process, and stops it if it hangs or prints too much. */
public final class ProcessBackedProgram implements StudentProgram {

    private static final Duration MAX_SILENCE = Duration.ofSeconds(4);
    private static final Duration MIN_SILENCE_ALLOWED = Duration.ofMillis(300);
    private static final Duration MAX_RUNNING_TIME = Duration.ofSeconds(10);
    private static final int SAMPLE_BYTES = 12_000;

    private interface Starter {
        RunningProcess start() throws IOException;
    }

    private final BuildFolder buildFolder;
    private final List<String> command;
    private final Path workingDirectory;
    private final AtomicLong longestSilenceMillis = new AtomicLong();

    /**
     * Lets a test case run with no other case running. That case takes the write lock, and all others take the read
     * lock.
     */
    private final ReadWriteLock runLock = new ReentrantReadWriteLock();

    /**
     * A test case that takes too long may be run again while no other case is running. This set records how those
     * second runs ended, for example with a timeout.
     */
    private final Set<RunningProcess.End> endsWhenAlone = ConcurrentHashMap.newKeySet();

    private volatile boolean hasHung;
    private volatile boolean hasPrinted;

    /**
     * Matches the "Press any key" prompt of the Windows {@code pause} command, so that the prompt can be removed from
     * the output.
     */
    private final Pattern pausePrompt;

    ProcessBackedProgram(BuildFolder buildFolder, List<String> command, Path workingDirectory)
            throws IOException, InterruptedException {
        String prompt = buildFolder.pausePrompt();
        this.pausePrompt = Pattern.compile(prompt.isEmpty() ? "(?!)" : Pattern.quote(prompt) + " ?\\R?");
        this.buildFolder = buildFolder;
        this.command = command;
        this.workingDirectory = workingDirectory;
    }

    /** Wraps the command that starts an already built program. The program will run in the current directory. */
    public static ProcessBackedProgram of(BuildFolder buildFolder, List<String> command)
            throws IOException, InterruptedException {
        List<String> words = new ArrayList<>();
        // The stdbuf command turns off the C library's output buffer. Otherwise a crash would lose the buffered output.
        if (!BuildFolder.ON_WINDOWS) {
            SearchPath.findFirst("stdbuf").ifPresent(tool -> words.addAll(List.of(tool.toString(), "-o0")));
        }
        words.add(executableNamed(command.get(0)));
        words.addAll(command.subList(1, command.size()));
        return new ProcessBackedProgram(buildFolder, words, Path.of("").toAbsolutePath());
    }

    /**
     * Returns the name or path by which to start an executable. If the name exists both on the PATH and in the current
     * directory, Windows uses the current directory and other systems use the PATH.
     */
    private static String executableNamed(String name) {
        boolean isOnThePath = new File(name).getParent() == null
                && SearchPath.findFirst(name.replaceFirst("\\.exe$", "")).isPresent();
        if (isOnThePath && !BuildFolder.ON_WINDOWS) {
            return name;
        }
        for (File file : List.of(new File(name), new File(name + ".exe"))) {
            if (file.isFile() && file.canExecute()) {
                return file.getAbsolutePath();
            }
        }
        if (isOnThePath) {
            return name;
        }
        throw new CannotCheckException("\"" + name + "\" is not a program that can be started.");
    }

    @Override
    public String play(int seed, List<String> arguments, List<String> lines) throws IOException, InterruptedException {
        RunningProcess.Result result = buildFolder
                .start(commandWith(arguments), workingDirectory, seed, null)
                .typing(lines)
                .await(MAX_SILENCE, MAX_RUNNING_TIME, SAMPLE_BYTES);
        return (result.output().stripTrailing() + "\n" + describeEnding(result)).stripTrailing();
    }

    private String describeEnding(RunningProcess.Result result) {
        return switch (result.end()) {
            case EXITED ->
                result.status() == 0
                        ? "[The program ends.]"
                        : "[Here " + crashOf(result).description() + "]\n"
                                + crashOf(result).errorExcerpt();
            case SILENT, SLOW -> "[The checker stops the program here.]";
            case FLOODED, OUT_OF_MEMORY ->
                "[The checker stops the program here, because it has printed or stored too much.]";
        };
    }

    private List<String> commandWith(List<String> arguments) {
        return Stream.concat(command.stream(), arguments.stream()).toList();
    }

    @Override
    public ProgramOutput run(int seed, List<String> arguments, String input, int maxLength)
            throws IOException, InterruptedException {
        RunningProcess.Result result =
                launch(() -> buildFolder.start(commandWith(arguments), workingDirectory, seed, input), maxLength);
        longestSilenceMillis.accumulateAndGet(result.longestSilence().toMillis(), Math::max);
        if (!result.output().isEmpty()) {
            hasPrinted = true;
        }
        if (result.end() == RunningProcess.End.SILENT) {
            hasHung = true;
        }
        String text =
                BuildFolder.ON_WINDOWS ? pausePrompt.matcher(result.output()).replaceAll("") : result.output();
        return switch (result.end()) {
            case SILENT ->
                new ProgramOutput(
                        text,
                        ProgramOutput.Ending.HANG,
                        "the program prints nothing more and does not end, so it was stopped. Look for a loop that cannot end.");
            case SLOW ->
                new ProgramOutput(
                        text,
                        ProgramOutput.Ending.OUT_OF_TIME,
                        "the program is still printing after many seconds, so it was stopped.");
            case FLOODED ->
                new ProgramOutput(
                        text, ProgramOutput.Ending.FLOOD, "the program prints without end, so it was stopped.");
            case OUT_OF_MEMORY ->
                new ProgramOutput(
                        text,
                        ProgramOutput.Ending.CRASH,
                        "the program takes more than 1 GB of memory, so it was stopped.");
            case EXITED -> result.status() == 0 ? ProgramOutput.normal(text) : crashOutput(text, result);
        };
    }

    private ProgramOutput crashOutput(String text, RunningProcess.Result result) {
        ProgramCrash crash = crashOf(result);
        return new ProgramOutput(text, ProgramOutput.Ending.CRASH, crash.description(), crash.errorExcerpt());
    }

    private ProgramCrash crashOf(RunningProcess.Result result) {
        return new ProgramCrash(result.status(), result.errors(), workingDirectory.resolveSibling("build"));
    }

    /**
     * Runs one test case. If the case takes too long, a busy machine may be to blame, so the case may get a second try
     * with no other case running.
     */
    private RunningProcess.Result launch(Starter starter, int maxLength) throws IOException, InterruptedException {
        RunningProcess.Result result;
        runLock.readLock().lockInterruptibly();
        try {
            result = starter.start().await(allowedSilence(), MAX_RUNNING_TIME, maxLength);
        } finally {
            runLock.readLock().unlock();
        }
        boolean tookTooLong = result.end() == RunningProcess.End.SILENT || result.end() == RunningProcess.End.SLOW;
        // A test case can time out just because the machine is busy, so it may deserve a retry. Linux needs no retry,
        // because there the checker can see when a program is waiting for a CPU core.
        if (!tookTooLong || ProcessTree.CAN_DETECT_CPU_WAIT || endsWhenAlone.contains(result.end())) {
            return result;
        }
        runLock.writeLock().lockInterruptibly();
        try {
            // This test case timed out, so retry it with no other case running. Skip the retry if another case has
            // meanwhile hit the same kind of timeout while running alone. That already proves that the program is at
            // fault, not the machine.
            if (!endsWhenAlone.contains(result.end())) {
                result = starter.start().await(MAX_SILENCE, MAX_RUNNING_TIME, maxLength);
                endsWhenAlone.add(result.end());
            }
            return result;
        } finally {
            runLock.writeLock().unlock();
        }
    }

    /** Returns how long to wait for more output before deciding that the program has hung. */
    private Duration allowedSilence() {
        // A program that has hung once will probably hang in other test cases too, and waiting the full time for each
        // would be slow. So after a hang, wait only about three times as long as the program's normal pauses.
        Duration needed = MIN_SILENCE_ALLOWED.plusMillis(3 * longestSilenceMillis.get());
        return hasHung && hasPrinted && needed.compareTo(MAX_SILENCE) < 0 ? needed : MAX_SILENCE;
    }
}
