package dev.labarcade.checker.process;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder of one check, and all the processes started from it. Closing it leaves neither behind. */
public final class BuildFolder implements AutoCloseable {

    public static final boolean ON_WINDOWS = File.separatorChar == '\\';

    /** Every process of a check inherits this variable, by which it is found even after its parent has gone. */
    private static final String MARK = "ARCADE_CHECK";

    private static final Duration BUILD_TIME = Duration.ofMinutes(2);

    private final Sandbox sandbox;
    private final Path folder;
    private final AtomicInteger started = new AtomicInteger();
    private final Thread onInterrupt = new Thread(this::clear);
    private boolean isCleared;

    public BuildFolder(Sandbox sandbox) throws IOException {
        this.sandbox = sandbox;
        folder = Path.of(System.getProperty("java.io.tmpdir"), "arcade-check" + UUID.randomUUID())
                .toAbsolutePath();
        // The hook comes first, since none can be added once the checker is being stopped.
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        create();
        // Programs call these by system(), to clear the screen or to wait.
        for (Map.Entry<String, String> tool : Map.of(
                        "cls",
                        "printf '\\f'",
                        "clear",
                        "printf '\\f'",
                        "pause",
                        "true",
                        "sleep",
                        "true",
                        "timeout",
                        "true")
                .entrySet()) {
            Path script = write(subfolder("tools").resolve(tool.getKey()), "#!/bin/sh\n" + tool.getValue() + "\n");
            script.toFile().setExecutable(true);
        }
    }

    private synchronized void create() throws IOException {
        if (!isCleared
                && Files.createDirectory(folder)
                        .getFileSystem()
                        .supportedFileAttributeViews()
                        .contains("posix")) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
    }

    public synchronized Path subfolder(String name) throws IOException {
        requireNotCleared();
        return Files.createDirectories(folder.resolve(name));
    }

    /** Writes a file in a subfolder. All writes come through here, so that none can bring a deleted folder back. */
    public synchronized Path write(Path file, byte[] content) throws IOException {
        requireNotCleared();
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        return Files.write(file, content);
    }

    public Path write(Path file, String text) throws IOException {
        return write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    private void requireNotCleared() throws IOException {
        if (isCleared) {
            throw new IOException("The check was stopped.");
        }
    }

    /** The first of these programs that is on the path. */
    public static Optional<Path> findTool(String... names) {
        return onThePath(names).findFirst();
    }

    /** Those of these programs on the path that can be used in this build folder. */
    public List<Path> tools(String... names) {
        return onThePath(names).filter(sandbox::canReach).toList();
    }

    private static Stream<Path> onThePath(String... names) {
        List<String> folders =
                List.of(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator));
        return Stream.of(names)
                .flatMap(name -> folders.stream().map(place -> new File(place, ON_WINDOWS ? name + ".exe" : name)))
                // A program from the Windows Store is an alias, and no regular file.
                .filter(file -> ON_WINDOWS
                        ? !file.isDirectory()
                                && !file.getPath().contains("\"")
                                && Files.exists(file.toPath(), LinkOption.NOFOLLOW_LINKS)
                        : file.isFile() && file.canExecute())
                .map(file -> file.getAbsoluteFile().toPath());
    }

    /** Runs a tool on the sources in the folder "build". */
    public RunningProcess.Result build(List<String> command) throws IOException, InterruptedException {
        ProcessBuilder tool = sandbox.building(command, folder, subfolder("build"));
        // The checker reads from GCC's messages which header is missing, so they must not be translated.
        tool.environment().put("LANGUAGE", "en");
        RunningProcess.Result result = finish(tool);
        Sandbox.requireStarted(result);
        return result;
    }

    /** Asks a tool about itself. No student's code is in reach, so that needs no sandbox. */
    public RunningProcess.Result ask(List<String> command) throws IOException, InterruptedException {
        return finish(new ProcessBuilder(command).directory(subfolder("tools").toFile()));
    }

    /** What Windows prints for system("pause"), in this computer's language; elsewhere nothing. */
    public String pausePrompt() throws IOException, InterruptedException {
        return ON_WINDOWS ? ask(List.of("cmd", "/c", "pause")).output().strip() : "";
    }

    private RunningProcess.Result finish(ProcessBuilder tool) throws IOException, InterruptedException {
        return start(tool, "").await(BUILD_TIME, BUILD_TIME, 1_000_000);
    }

    /**
     * Starts a program.
     *
     * @param seed what our support code seeds the program's own random numbers with
     * @param input all of its input, or null if that is typed later
     */
    public RunningProcess start(List<String> command, Path where, int seed, @Nullable String input) throws IOException {
        ProcessBuilder program = sandbox.running(command, folder, where);
        program.environment().put("ARCADE_SEED", String.valueOf(seed));
        return start(program, input);
    }

    private synchronized RunningProcess start(ProcessBuilder builder, @Nullable String input) throws IOException {
        String mark = folder.getFileName() + "/" + started.incrementAndGet() + "/";
        if (input != null) {
            builder.redirectInput(write(Files.createTempFile(subfolder("input"), "", ".txt"), input)
                    .toFile());
        }
        builder.environment().put(MARK, mark);
        // These could contradict the flags that Java is started with.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"));
        builder.environment().put("PYTHONUTF8", "1");
        builder.environment().put("PYTHONUNBUFFERED", "1");
        // The sanitizer would refuse to run under stdbuf.
        builder.environment().putIfAbsent("ASAN_OPTIONS", "verify_asan_link_order=0:detect_leaks=0");
        if (!ON_WINDOWS) {
            builder.environment()
                    .merge("PATH", folder.resolve("tools").toString(), (path, tools) -> tools + ":" + path);
        }
        return new RunningProcess(builder.start(), () -> stopMarked(mark));
    }

    /** Ends every process that has this mark. Only Linux shows a process's variables; elsewhere its parent must lead to it. */
    private static void stopMarked(String mark) {
        for (int round = 0; round < 100; round++) {
            List<ProcessHandle> marked = ProcessHandle.allProcesses()
                    .filter(process -> factsOf(process, "environ").contains(MARK + "=" + mark))
                    .toList();
            if (marked.isEmpty()) {
                return;
            }
            marked.forEach(ProcessHandle::destroyForcibly);
        }
    }

    /** A file that Linux keeps about a process; elsewhere nothing. */
    static String factsOf(ProcessHandle process, String file) {
        try {
            return Files.readString(Path.of("/proc", String.valueOf(process.pid()), file), StandardCharsets.ISO_8859_1);
        } catch (IOException notOursOrGone) {
            return "";
        }
    }

    @Override
    public void close() {
        // The hook stays until the folder is gone, in case the checker is stopped halfway through.
        clear();
        Runtime.getRuntime().removeShutdownHook(onInterrupt);
    }

    /** Windows may hold on to a file for a while after its program has ended. That one is left to the system. */
    private synchronized void clear() {
        isCleared = true;
        stopMarked(folder.getFileName() + "/");
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException inUse) {
            folder.toFile().deleteOnExit();
        }
    }
}
