package dev.labarcade.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Finds and runs external programs. A test that needs a missing program is skipped, with the reason. */
public final class Programs {

    public static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

    private Programs() {}

    public static String projectVersion() throws IOException {
        return Played.find(
                "<artifactId>lab-arcade</artifactId>\\s*<version>(.*)</version>", Files.readString(Path.of("pom.xml")));
    }

    public static boolean isRoot() {
        return System.getProperty("user.name").equals("root");
    }

    /** Returns the path of the first of the named programs that is installed. Skips the test if none is installed. */
    public static Path need(String... names) {
        Optional<Path> found = find(names);
        assumeTrue(found.isPresent(), names[0] + " is not installed");
        return found.get();
    }

    static Optional<Path> find(String... names) {
        List<String> folders =
                List.of((System.getenv("PATH") + File.pathSeparator + "/usr/sbin").split(File.pathSeparator));
        return Arrays.stream(names)
                .flatMap(name -> folders.stream().map(folder -> new File(folder, name)))
                .filter(file -> file.isFile() && file.canExecute())
                .map(File::toPath)
                .findFirst();
    }

    /** Runs a program, asserts that its exit status is 0, and returns its output. */
    public static String run(Path folder, Object... command) {
        try {
            Path output = Files.createTempFile("lab-arcade", ".txt");
            Process process = new ProcessBuilder(
                            Arrays.stream(command).map(Object::toString).toList())
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile())
                    .start();
            int status = process.waitFor();
            String printed = Files.readString(output);
            Files.delete(output);
            assertThat(status)
                    .as("%s printed: %s", Arrays.toString(command), printed)
                    .isZero();
            return printed;
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(Arrays.toString(command), e);
        }
    }

    /** Creates a temporary folder under {@code target}, which the next clean build deletes. */
    public static Path scratchFolder() {
        try {
            return Files.createTempDirectory(Files.createDirectories(Path.of("target", "scratch")), "")
                    .toAbsolutePath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs {@code count} tasks concurrently, and returns their results in order. */
    public static <T> List<T> atOnce(int count, IntFunction<T> task) {
        ExecutorService threads = Executors.newFixedThreadPool(count);
        CyclicBarrier start = new CyclicBarrier(count);
        try {
            List<Future<T>> futures = IntStream.range(0, count)
                    .mapToObj(i -> threads.submit(() -> {
                        start.await();
                        return task.apply(i);
                    }))
                    .toList();
            List<T> results = new ArrayList<>();
            for (Future<T> future : futures) {
                results.add(future.get(5, TimeUnit.MINUTES));
            }
            return results;
        } catch (InterruptedException | ExecutionException | TimeoutException e) {
            throw new AssertionError(e);
        } finally {
            threads.shutdownNow();
        }
    }
}
