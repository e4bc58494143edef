package dev.labarcade.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.labarcade.support.Played;
import dev.labarcade.support.Programs;
import dev.labarcade.support.Server;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StartAndStopIT {

    private static int signIn(Server server, String key) {
        return server.visitor().post("/teacher/login", "key", key).status();
    }

    @Test
    @Tag("slow")
    void theKeyIsPrintedOnceAndAResetReplacesItAndSignsEveryoneOut() throws Exception {
        try (Server server = new Server().with("ARCADE_TEACHER_KEY", "").start()) {
            await().until(() -> server.log().contains("Teacher key"));
            assertThat(server.log())
                    .hasLineCount(2)
                    .startsWith("Lab Arcade " + Programs.projectVersion() + " is ready at http://localhost:"
                            + server.port() + "/");
            String key = Played.find("Teacher key: (\\S+)", server.log());
            Teacher teacher = Teacher.withClass(server.visitor(), key, "CS1");
            assertThat(server.db()
                            .sql("SELECT key_hash FROM teacher_key")
                            .query(String.class)
                            .single())
                    .startsWith("$2a$");

            server.restart();
            assertThat(teacher.table().status()).isEqualTo(200);
            assertThat(server.log()).doesNotContain("key");

            String fresh = Played.find("Teacher key: (\\S+)", server.runOnce(0, "--reset-teacher-key"));
            assertThat(teacher.table().status()).isEqualTo(303);
            assertThat(List.of(
                            signIn(server, key), signIn(server, fresh), signIn(server, fresh.toLowerCase(Locale.ROOT))))
                    .containsExactly(403, 303, 303);

            server.with("ARCADE_TEACHER_KEY", Teacher.KEY).restart();
            assertThat(List.of(
                            signIn(server, fresh),
                            signIn(server, Teacher.KEY),
                            signIn(server, Teacher.KEY.toUpperCase(Locale.ROOT))))
                    .containsExactly(403, 303, 403);
            assertThat(server.log()).doesNotContain(Teacher.KEY);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ARCADE_TEACHER_KEY, brief",
        "ARCADE_PUBLIC_URL, games.example.org",
        "SPRING_DATASOURCE_URL, jdbc:h2:mem:",
        "DATABASE_URL, mysql://me:brief@localhost/arcade"
    })
    void aBadSettingStopsTheStartWithOneLineThatNamesIt(String setting, String value) throws Exception {
        try (Server server = new Server().with(setting, value)) {
            assertThat(server.runOnce(1)).hasLineCount(1).contains(setting).doesNotContain("brief");
        }
    }

    @Test
    void aTemporaryFolderThatCannotBeUsedStopsTheStartWithOneLine() throws Exception {
        try (Server server =
                new Server().javaArguments(List.of("-Djava.io.tmpdir=/proc", "-jar", "target/lab-arcade.jar"))) {
            assertThat(server.runOnce(1)).hasLineCount(1).contains("temporary folder /proc");
        }
    }

    @Test
    @Tag("slow")
    void theWarmUpStoresNothingAndTheHealthCheckFindsAPathThatEndsInASlash() {
        try (Server server = new Server()
                .without("ARCADE_WARM_UP")
                .with("LOGGING_LEVEL_DEV_LABARCADE_PLAY_WEB", "debug")
                .with("SERVER_SERVLET_CONTEXT_PATH", "/games/")
                .start()) {
            await().atMost(Duration.ofMinutes(1)).until(() -> server.log().contains("The server has warmed up."));

            assertThat(server.db()
                            .sql("SELECT id FROM players UNION ALL SELECT id FROM runs")
                            .query()
                            .listOfRows())
                    .isEmpty();
            Programs.run(
                    Path.of("."),
                    "env",
                    "PORT=" + server.port(),
                    "SERVER_SERVLET_CONTEXT_PATH=/games/",
                    "bash",
                    "deploy/health");
        }
    }

    @Test
    void theMavenWrapperNeedsNoUnzip() throws Exception {
        Path folder = Programs.scratchFolder();
        Files.writeString(
                Files.createDirectories(folder.resolve("apache-maven-1/bin")).resolve("mvn"),
                "#!/bin/sh\necho This is Maven.\n");
        Programs.run(folder, Programs.JAVA.resolveSibling("jar"), "cMf", "apache-maven-1-bin.zip", "apache-maven-1");
        String checksum = Programs.run(folder, Programs.need("sha256sum"), "apache-maven-1-bin.zip")
                .substring(0, 64);
        Files.writeString(
                Files.createDirectories(folder.resolve(".mvn/wrapper")).resolve("maven-wrapper.properties"),
                "distributionUrl=" + folder.toUri() + "apache-maven-1-bin.zip\ndistributionSha256Sum=" + checksum
                        + "\n");
        Files.copy(Path.of("mvnw"), folder.resolve("mvnw"));
        Path tools = Files.createDirectory(folder.resolve("tools"));
        for (String tool : "basename cat chmod dirname grep mkdir mktemp mv rm sh sha256sum tr uname".split(" ", -1)) {
            Files.createSymbolicLink(tools.resolve(tool), Programs.need(tool));
        }

        assertThat(Programs.run(
                        folder,
                        "env",
                        "-i",
                        "PATH=" + tools,
                        "HOME=" + folder,
                        "JAVA_HOME=" + System.getProperty("java.home"),
                        "sh",
                        "./mvnw"))
                .isEqualTo("This is Maven.\n");
    }

    @Test
    void aChoreInTheWrongFolderDoesNotMakeAnEmptyDatabase() throws Exception {
        try (Server server = new Server()) {
            assertThat(server.runOnce(1, "--reset-teacher-key")).hasLineCount(1).contains("There is no database");
            assertThat(server.dataFolder()).doesNotExist();
        }
    }

    @Test
    void aMoveThatIsUnderWayAtSigtermIsFinished() throws Exception {
        try (Server server = new Server().start();
                Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
            assumeTrue(server.process().supportsNormalTermination(), "this system has no SIGTERM");
            Visitor player = server.visitor();
            String form = Visitor.form("_csrf", player.token(), "command", "n");
            BufferedReader answer =
                    new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
            String headers = "POST /play/birds HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nCookie: arcade_csrf="
                    + player.cookies().get("arcade_csrf")
                    + "\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: "
                    + form.length() + "\r\n\r\n";
            socket.getOutputStream().write(headers.getBytes(StandardCharsets.UTF_8));
            assertThat(answer.readLine() + answer.readLine()).startsWith("HTTP/1.1 100");
            // Tomcat sends that answer just before it counts the request as under way. Loading a page gives it time to.
            assertThat(player.get("/privacy").status()).isEqualTo(200);

            server.process().destroy();
            await().until(() -> server.visitor().get("/privacy").status() == 0);
            socket.getOutputStream().write(form.getBytes(StandardCharsets.UTF_8));

            assertThat(answer.readLine()).startsWith("HTTP/1.1 303");
            assertThat(server.process().waitFor(1, TimeUnit.MINUTES)).isTrue();
            assertThat(server.db()
                            .sql("SELECT command FROM moves")
                            .query(String.class)
                            .list())
                    .containsExactly("n");
        }
    }
}
