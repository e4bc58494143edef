package dev.labarcade.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.springframework.http.HttpHeaders;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Runs the packaged application in a separate process, which a test may kill and start again. */
public final class Server implements AutoCloseable {

    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final int port = Programs.freePort();
    private final Path folder = Programs.scratchFolder();
    private final Map<String, String> environment = new HashMap<>();
    private List<String> javaArguments;
    private List<String> wrapper = List.of();
    private Process process;

    /** Configures a server with an empty data folder and the tests' teacher key, but does not start the server. */
    public Server() {
        with("ARCADE_DATA_DIR", dataFolder().toString());
        with("ARCADE_TEACHER_KEY", Teacher.KEY);
        with("SERVER_PORT", String.valueOf(port));
        with("SERVER_ADDRESS", "127.0.0.1");
        with("ARCADE_WARM_UP", "false");
    }

    public Server with(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    /** Replaces all of the default arguments of the {@code java} command that starts the server. */
    public Server javaArguments(List<String> arguments) {
        javaArguments = arguments;
        return this;
    }

    public Server without(String variable) {
        environment.remove(variable);
        return this;
    }

    /** Sets a wrapper command, which is put in front of the {@code java} command that starts the server. */
    public Server inside(List<String> command) {
        wrapper = command;
        return this;
    }

    public Server on(String postgresUrl) {
        return with("SPRING_DATASOURCE_URL", postgresUrl);
    }

    public Server start() {
        process = launch(folder.resolve("log"));
        await().pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofMinutes(2))
                .until(() -> !process.isAlive() || log().contains("is ready at"));
        assertThat(process.isAlive()).as(log()).isTrue();
        return this;
    }

    /** Runs the jar until it exits, asserts that the exit status is {@code status}, and returns the output. */
    public String runOnce(int status, String... arguments) throws IOException, InterruptedException {
        Path output = folder.resolve("once");
        Process once = launch(output, arguments);
        try {
            assertThat(once.waitFor(2, TimeUnit.MINUTES)).isTrue();
            assertThat(once.exitValue()).as(Files.readString(output)).isEqualTo(status);
            return Files.readString(output);
        } finally {
            once.destroyForcibly();
        }
    }

    private Process launch(Path output, String... arguments) {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(Programs.JAVA.toString(), "-Djava.io.tmpdir=" + folder));
        command.addAll(javaArguments == null ? QuickStart.arguments() : javaArguments);
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
        builder.environment()
                .keySet()
                .removeIf(name -> name.matches("(ARCADE|SPRING)_.*|.*JAVA.*OPTIONS|PORT|DATABASE_URL"));
        builder.environment().putAll(environment);
        try {
            return builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Kills the server and its child processes at once, as {@code kill -9} does. */
    public void kill() {
        if (process != null) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly().onExit().join();
        }
    }

    public Server restart() {
        kill();
        return start();
    }

    @Override
    public void close() {
        kill();
    }

    public Process process() {
        return process;
    }

    public int port() {
        return port;
    }

    public String url() {
        return "http://127.0.0.1:" + port;
    }

    public Path dataFolder() {
        return folder.resolve("data");
    }

    /** Returns everything that the server has printed since it was last started. */
    public String log() {
        try {
            return Files.readString(folder.resolve("log"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a data source that connects directly to the server's database, bypassing the application. */
    public DataSource database() {
        return new DriverManagerDataSource(environment.getOrDefault(
                "SPRING_DATASOURCE_URL", "jdbc:sqlite:" + dataFolder().resolve("arcade.db")));
    }

    public JdbcClient db() {
        return JdbcClient.create(database());
    }

    public Visitor visitor() {
        return visitorOf(url());
    }

    /**
     * Returns a visitor that sends real HTTP requests to the site. If a request gets no response, its reply has status
     * 0.
     */
    public static Visitor visitorOf(String site) {
        return new Visitor((method, path, headers, body) -> {
            HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(site + path))
                    .timeout(Duration.ofSeconds(30))
                    .method(method, HttpRequest.BodyPublishers.ofByteArray(body));
            headers.forEach(request::header);
            HttpHeaders answered = new HttpHeaders();
            try {
                HttpResponse<byte[]> response = CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
                response.headers().map().forEach(answered::addAll);
                return new Reply(response.statusCode(), answered, response.body());
            } catch (IOException e) {
                return new Reply(0, answered, new byte[0]);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        });
    }
}
