package dev.labarcade.survival;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.labarcade.support.Crowd;
import dev.labarcade.support.Nginx;
import dev.labarcade.support.Played;
import dev.labarcade.support.Postgres;
import dev.labarcade.support.Programs;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Server;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The layout of deploy/compose.yaml, with its nginx configuration. */
@Tag("slow")
class SeveralServersIT {

    @Test
    void nobodyLosesAMoveOrASignInWhenEachServerAndTheDatabaseGoDownInTurn() throws Exception {
        Programs.need("nginx");
        String database = Postgres.shared().newDatabase();
        int port = Programs.freePort();
        try (Server one = new Server().on(database).with("ARCADE_TEACHER_KEY", "");
                Server two = new Server().on(database).with("ARCADE_TEACHER_KEY", "");
                Nginx nginx = new Nginx(Programs.scratchFolder(), roundRobin(port, one, two), port)) {
            List<Server> servers = List.of(one, two);
            Programs.atOnce(2, i -> servers.get(i).start());
            await().until(() -> (one.log() + two.log()).contains("Teacher key"));
            String key = Played.find("Teacher key: (\\S+)", one.log() + two.log());
            Supplier<Visitor> browsers = () -> Server.visitorOf("http://127.0.0.1:" + port);
            Teacher teacher = Teacher.withClass(browsers.get(), key, "District");
            assertThat(teacher.browser().get(teacher.classPath() + "/projector").text("#direct"))
                    .startsWith("http://127.0.0.1:" + port + "/join/");

            Visitor byTls = browsers.get()
                    .with("X-Forwarded-Proto", "https")
                    .with("X-Forwarded-Host", "school.test:8443")
                    .with("X-Forwarded-Prefix", "/games");
            assertThat(byTls.get("/play/birds").attribute("#challenge", "value"))
                    .startsWith("https://school.test:8443/games/play/");

            try (Crowd crowd = new Crowd(50, () -> seated(teacher, browsers.get()))) {
                crowd.awaitMoves();
                assertThat(one.log() + two.log()).containsOnlyOnce("Teacher key");
                for (Server server : servers) {
                    server.kill();
                    assertAllGoOn(crowd, teacher);
                    server.start();
                }
                Tab tab = await().ignoreExceptions()
                        .until(
                                () -> browsers.get().open("/play/birds"),
                                opened -> opened.shown().status() == 200);
                Programs.run(
                        Path.of("."),
                        "bash",
                        "-c",
                        "kill -STOP " + one.process().pid());

                for (int move = 1; move <= 4; move++) {
                    assertThat(tab.send("n").turn())
                            .as("a move beside a frozen server")
                            .isEqualTo(move);
                }
                Programs.run(
                        Path.of("."),
                        "bash",
                        "-c",
                        "kill -CONT " + one.process().pid());
                Postgres.shared().stop();
                Postgres.shared().start();
                assertAllGoOn(crowd, teacher);
                crowd.assertEveryAnsweredMoveIsStoredOnce(one.db());
            }
        }
    }

    private static void assertAllGoOn(Crowd crowd, Teacher teacher) {
        crowd.awaitMoves();
        Reply table = await().atMost(Duration.ofMinutes(1)).until(teacher::table, reply -> reply.status() < 500);
        assertThat(table.text("#count")).startsWith("50 students");
    }

    private static Visitor seated(Teacher teacher, Visitor student) {
        teacher.seat(student);
        return student;
    }

    /** With routing that is not sticky, since nothing may depend on that. */
    private static String roundRobin(int port, Server one, Server two) throws IOException {
        return Files.readString(Path.of("deploy/nginx.conf"))
                .replace("$cookie_arcade_player", "$request_id")
                .replace("listen 80;", "listen 127.0.0.1:" + port + ";")
                .replace("one:8080", "127.0.0.1:" + one.port())
                .replace("two:8080", "127.0.0.1:" + two.port());
    }
}
