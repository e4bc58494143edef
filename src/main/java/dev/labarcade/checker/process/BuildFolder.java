package dev.labarcade.checker.process;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The temporary folder in which one student's program is built and run. Closing the folder deletes it, and kills every
 * process that was started through it.
 */
public final class BuildFolder implements AutoCloseable {

    public static final boolean ON_WINDOWS = File.separatorChar == '\\';

    /**
     * The environment variable that tags every process started from a build folder. Child processes inherit the
     * variable, so they can be found and killed even after their parent has exited.
     */
    private static final String TAG_VARIABLE = "ARCADE_CHECK";

    private static final Duration BUILD_TIME_LIMIT = Duration.ofMinutes(2);

    /**
     * Stand-ins for the commands that students' programs run to clear the screen or to wait. Each command's name maps
     * to a shell script. The scripts print a form feed instead of clearing the screen, and never wait.
     */
    private static final Map<String, String> STUB_COMMANDS = Map.of(
            "cls", "printf '\\f'",
            "clear", "printf '\\f'",
            "pause", "true",
            "sleep", "true",
            "timeout", "true");

    private final Sandbox sandbox;
    private final Path folder;
    private final AtomicInteger processCount = new AtomicInteger();
    private final Thread shutdownHook = new Thread(this::cleanUp);
    private boolean isDeleted;

    public BuildFolder(Sandbox sandbox) throws IOException {
        this.sandbox = sandbox;
        folder = Path.of(System.getProperty("java.io.tmpdir"), "arcade-check" + UUID.randomUUID())
                .toAbsolutePath();
        // The hook is added before the folder is created, because adding it throws if the JVM is shutting down. In the
        // opposite order, that exception would leave a folder that nothing deletes.
        Runtime.getRuntime().addShutdownHook(shutdownHook);
        create();
        for (Map.Entry<String, String> stub : STUB_COMMANDS.entrySet()) {
            Path script = write(subfolder("tools").resolve(stub.getKey()), "#!/bin/sh\n" + stub.getValue() + "\n");
            script.toFile().setExecutable(true);
        }
    }

    private synchronized void create() throws IOException {
        if (isDeleted) {
            return;
        }
        Files.createDirectory(folder);
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
    }

    public synchronized Path subfolder(String name) throws IOException {
        requireNotDeleted();
        return Files.createDirectories(folder.resolve(name));
    }

    /**
     * Writes a file inside the build folder, or throws if the folder has been deleted. All writes must use this method,
     * because a direct write could recreate the deleted folder.
     */
    public synchronized Path write(Path file, byte[] content) throws IOException {
        requireNotDeleted();
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        return Files.write(file, content);
    }

    public Path write(Path file, String text) throws IOException {
        return write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    private void requireNotDeleted() throws IOException {
        if (isDeleted) {
            throw new IOException("The check was stopped.");
        }
    }

    /** Returns the paths of the named programs that are on the PATH and can be run inside the sandbox. */
    public List<Path> usableTools(String... names) {
        return SearchPath.findAll(names).stream().filter(sandbox::canReach).toList();
    }

    /** Runs a compiler or another build tool in the sandbox, in the subfolder "build", and waits for it to end. */
    public RunningProcess.Result runBuildTool(List<String> command) throws IOException, InterruptedException {
        ProcessBuilder tool = sandbox.prepareBuild(command, folder, subfolder("build"));
        // GCC's messages must be in English, because the checker reads them to learn which header is missing.
        tool.environment().put("LANGUAGE", "en");
        RunningProcess.Result result = runToEnd(tool);
        Sandbox.requireStarted(result);
        return result;
    }

    /**
     * Runs a tool outside the sandbox to ask for facts such as its version. The command must not involve a student's
     * code.
     */
    public RunningProcess.Result queryTool(List<String> command) throws IOException, InterruptedException {
        return runToEnd(new ProcessBuilder(command).directory(subfolder("tools").toFile()));
    }

    /**
     * Returns the prompt that Windows prints for {@code system("pause")} in this computer's language, or an empty
     * string on other systems.
     */
    public String pausePrompt() throws IOException, InterruptedException {
        return ON_WINDOWS ? queryTool(List.of("cmd", "/c", "pause")).output().strip() : "";
    }

    private RunningProcess.Result runToEnd(ProcessBuilder tool) throws IOException, InterruptedException {
        return start(tool, "").await(BUILD_TIME_LIMIT, BUILD_TIME_LIMIT, 1_000_000);
    }

    /**
     * Starts a student's program in the sandbox.
     *
     * @param seed the seed that the checker's support code gives to the program's random number generator
     * @param input the program's whole input, or null if the input will be given through {@link RunningProcess#typing}
     */
    public RunningProcess start(List<String> command, Path workingFolder, int seed, @Nullable String input)
            throws IOException {
        ProcessBuilder program = sandbox.prepareRun(command, folder, workingFolder);
        program.environment().put("ARCADE_SEED", String.valueOf(seed));
        return start(program, input);
    }

    private synchronized RunningProcess start(ProcessBuilder builder, @Nullable String input) throws IOException {
        String tag = folder.getFileName() + "/" + processCount.incrementAndGet() + "/";
        if (input != null) {
            builder.redirectInput(write(Files.createTempFile(subfolder("input"), "", ".txt"), input)
                    .toFile());
        }
        Map<String, String> environment = builder.environment();
        environment.put(TAG_VARIABLE, tag);
        // The user's Java options are removed, because they could conflict with the flags that the checker gives Java.
        environment.keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"));
        environment.put("PYTHONUTF8", "1");
        environment.put("PYTHONUNBUFFERED", "1");
        // The checker starts programs through stdbuf, which preloads a library. By default, a program built with
        // AddressSanitizer refuses to start with a preloaded library. These options let it start, and also turn off its
        // reports of memory leaks.
        environment.putIfAbsent("ASAN_OPTIONS", "verify_asan_link_order=0:detect_leaks=0");
        if (!ON_WINDOWS) {
            environment.merge("PATH", folder.resolve("tools").toString(), (path, tools) -> tools + ":" + path);
        }
        return new RunningProcess(builder.start(), () -> killTagged(tag));
    }

    /**
     * Kills every process whose {@link #TAG_VARIABLE} starts with the given text. Does nothing on systems other than
     * Linux, because the checker cannot read another process's environment variables there.
     */
    private static void killTagged(String tag) {
        for (int round = 0; round < 100; round++) {
            List<ProcessHandle> tagged = ProcessHandle.allProcesses()
                    .filter(process ->
                            ProcessTree.readProcFile(process, "environ").contains(TAG_VARIABLE + "=" + tag))
                    .toList();
            if (tagged.isEmpty()) {
                return;
            }
            tagged.forEach(ProcessHandle::destroyForcibly);
        }
    }

    @Override
    public void close() {
        // Clean up before removing the shutdown hook, so that the hook can finish the job if the checker is stopped
        // midway.
        cleanUp();
        Runtime.getRuntime().removeShutdownHook(shutdownHook);
    }

    /**
     * Kills the remaining processes and deletes the folder. Windows may keep a file locked for a while after the
     * program that used it has ended. A locked file cannot be deleted, and is left behind.
     */
    private synchronized void cleanUp() {
        isDeleted = true;
        killTagged(folder.getFileName() + "/");
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException | UncheckedIOException inUse) {
            folder.toFile().deleteOnExit();
        }
    }
}
