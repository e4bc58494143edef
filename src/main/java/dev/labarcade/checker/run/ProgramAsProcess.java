package dev.labarcade.checker.run;

import dev.labarcade.checker.process.BuildFolder;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.checker.process.RunningProcess;
import dev.labarcade.judge.ProgramOutput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A program that is started as a process, and watched. */
public final class ProgramAsProcess implements StudentProgram {

    private static final Duration PATIENCE = Duration.ofSeconds(4);
    private static final Duration LEAST_PATIENCE = Duration.ofMillis(300);
    private static final Duration LIMIT = Duration.ofSeconds(10);
    private static final int SAMPLE_BYTES = 12_000;
    private static final int LINES_OF_TRACE = 3;

    private static final Map<Integer, String> SIGNALS = Map.of(
            4, "an illegal instruction, as when a function does not return its value",
            6, "an abort, as after an exception that nothing catches or a write past the end of an array",
            7, "a bus error: it used memory that is not its own",
            8, "a division by zero",
            9, "a kill by the system, as when memory runs out",
            11, "a segmentation fault: it used memory that is not its own, as with an index out of range",
            25, "writing a file that is too large");

    /** Windows has these in place of signals. */
    private static final Map<Integer, Integer> WINDOWS_CODES =
            Map.of(0xC0000005, 11, 0xC00000FD, 11, 0xC0000094, 8, 0xC0000409, 6);

    private static final int FIRST_SIGNAL = 128;

    private interface Starter {
        RunningProcess start() throws IOException;
    }

    private final BuildFolder buildFolder;
    private final List<String> command;
    private final Path where;
    private final AtomicLong longestSilenceMillis = new AtomicLong();

    /** Cases share the read lock. A case that must run alone takes the write lock. */
    private final ReadWriteLock turns = new ReentrantReadWriteLock();

    private final Set<RunningProcess.End> endsWhenAlone = ConcurrentHashMap.newKeySet();

    private volatile boolean hasHung;
    private volatile boolean hasPrinted;

    private final Pattern pause;

    ProgramAsProcess(BuildFolder buildFolder, List<String> command, Path where)
            throws IOException, InterruptedException {
        String prompt = buildFolder.pausePrompt();
        this.pause = Pattern.compile(prompt.isEmpty() ? "(?!)" : Pattern.quote(prompt) + " ?\\R?");
        this.buildFolder = buildFolder;
        this.command = command;
        this.where = where;
    }

    /** A program that the student has built, started in their own folder. */
    public static ProgramAsProcess of(BuildFolder buildFolder, List<String> command)
            throws IOException, InterruptedException {
        String name = command.get(0);
        Optional<File> here = Stream.of(name, name + ".exe")
                .map(File::new)
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst();
        boolean isOnThePath = new File(name).getParent() == null
                && BuildFolder.findTool(name.replaceFirst("\\.exe$", "")).isPresent();
        if (here.isEmpty() && !isOnThePath) {
            throw new CannotCheckException("\"" + name + "\" is not a program that can be started.");
        }
        String program = isOnThePath && (here.isEmpty() || !BuildFolder.ON_WINDOWS)
                ? name
                : here.orElseThrow().getAbsolutePath();
        // A C library holds back what goes to a pipe, and a crash would lose it.
        Stream<String> unbuffered = BuildFolder.ON_WINDOWS
                ? Stream.of()
                : BuildFolder.findTool("stdbuf").stream().flatMap(tool -> Stream.of(tool.toString(), "-o0"));
        return new ProgramAsProcess(
                buildFolder,
                Stream.of(unbuffered, Stream.of(program), command.stream().skip(1))
                        .flatMap(words -> words)
                        .toList(),
                Path.of("").toAbsolutePath());
    }

    @Override
    public String play(int seed, List<String> arguments, List<String> lines) throws IOException, InterruptedException {
        RunningProcess.Result result = buildFolder
                .start(with(arguments), where, seed, null)
                .typing(lines)
                .await(PATIENCE, LIMIT, SAMPLE_BYTES);
        String ending =
                switch (result.end()) {
                    case EXITED ->
                        result.status() == 0
                                ? "[The program ends.]"
                                : "[Here " + crash(result) + "]\n" + errorIn(result);
                    case SILENT, SLOW -> "[The checker stops the program here.]";
                    case FLOODED, OUT_OF_MEMORY ->
                        "[The checker stops the program here, because it has printed or stored too much.]";
                };
        return (result.output().stripTrailing() + "\n" + ending).stripTrailing();
    }

    private List<String> with(List<String> arguments) {
        return Stream.concat(command.stream(), arguments.stream()).toList();
    }

    @Override
    public ProgramOutput run(int seed, List<String> arguments, String input, int maxLength)
            throws IOException, InterruptedException {
        RunningProcess.Result result = launch(() -> buildFolder.start(with(arguments), where, seed, input), maxLength);
        longestSilenceMillis.accumulateAndGet(result.longestSilence().toMillis(), Math::max);
        if (!result.output().isEmpty()) {
            hasPrinted = true;
        }
        if (result.end() == RunningProcess.End.SILENT) {
            hasHung = true;
        }
        String text = BuildFolder.ON_WINDOWS ? pause.matcher(result.output()).replaceAll("") : result.output();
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
            case EXITED ->
                result.status() == 0
                        ? ProgramOutput.normal(text)
                        : new ProgramOutput(text, ProgramOutput.Ending.CRASH, crash(result), errorIn(result));
        };
    }

    /**
     * Runs one case. Outside Linux, a program that is waiting for a core or a virus scanner looks just like one that hangs or
     * is slow. So a case that had to be stopped is run again, alone, unless the program has already ended that way when alone.
     */
    private RunningProcess.Result launch(Starter starter, int maxLength) throws IOException, InterruptedException {
        RunningProcess.Result result;
        turns.readLock().lockInterruptibly();
        try {
            result = starter.start().await(patience(), LIMIT, maxLength);
        } finally {
            turns.readLock().unlock();
        }
        boolean tookTooLong = result.end() == RunningProcess.End.SILENT || result.end() == RunningProcess.End.SLOW;
        if (!tookTooLong || RunningProcess.SEES_WAITING || endsWhenAlone.contains(result.end())) {
            return result;
        }
        turns.writeLock().lockInterruptibly();
        try {
            if (!endsWhenAlone.contains(result.end())) {
                result = starter.start().await(PATIENCE, LIMIT, maxLength);
                endsWhenAlone.add(result.end());
            }
            return result;
        } finally {
            turns.writeLock().unlock();
        }
    }

    /** A program that has hung once is given only a few times as long as it has ever needed. */
    private Duration patience() {
        Duration needed = LEAST_PATIENCE.plusMillis(3 * longestSilenceMillis.get());
        return hasHung && hasPrinted && needed.compareTo(PATIENCE) < 0 ? needed : PATIENCE;
    }

    private static String crash(RunningProcess.Result result) {
        String signal = SIGNALS.get(WINDOWS_CODES.getOrDefault(result.status(), result.status() - FIRST_SIGNAL));
        return signal == null
                ? "the program ends with an error, status " + result.status() + "."
                : "the program dies of " + signal + ".";
    }

    /** Returns a crash's error, followed by the nearest lines of its stack trace. Those are indented in Java and in Python. */
    private String errorIn(RunningProcess.Result result) {
        List<String> lines = result.errors()
                .replace(where.resolveSibling("build") + File.separator, "")
                .lines()
                .filter(line -> !line.isBlank() && !line.matches(".*(at java\\.base/|runpy|start\\.py).*"))
                .map(line -> line.substring(0, Math.min(line.length(), 200)))
                .toList();
        int error = lines.size() - 1;
        while (error >= 0 && Character.isWhitespace(lines.get(error).charAt(0))) {
            error--;
        }
        if (error < 0) {
            return "";
        }
        List<String> quoted = new ArrayList<>(lines.subList(error, Math.min(lines.size(), error + 1 + LINES_OF_TRACE)));
        if (quoted.size() == 1) {
            // Python prints its trace first, and the place of the error last in it.
            int place = error;
            while (place > 0
                    && lines.get(place - 1).startsWith(" ")
                    && !lines.get(place).startsWith("  File ")) {
                place--;
            }
            quoted.addAll(lines.subList(Math.max(place, error - LINES_OF_TRACE), error));
        }
        return String.join("\n", quoted);
    }
}
