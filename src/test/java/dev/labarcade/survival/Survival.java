package dev.labarcade.survival;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.labarcade.support.Crowd;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Server;
import dev.labarcade.support.Stored;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a real server must survive on either database. */
abstract class Survival {

    protected Server server;

    /** A server that is not yet started, on an empty database. */
    abstract Server newServer();

    /** Each of these starts an outage, and returns what ends it. */
    abstract AutoCloseable fillDatabase() throws Exception;

    abstract AutoCloseable removeDatabase() throws Exception;

    /** A statement that locks writers out until its connection is closed. */
    abstract String lockStatement();

    @BeforeEach
    void prepare() {
        server = newServer();
    }

    @AfterEach
    void stop() {
        if (server != null) {
            server.close();
        }
    }

    @Test
    @Tag("slow")
    void killedTenTimesWhileFiftyPlayersMoveItKeepsEveryAnsweredMoveOnce() throws Exception {
        server.start();
        Teacher teacher = Teacher.withClass(server.visitor(), "Patient");
        try (Crowd crowd = new Crowd(50, server::visitor)) {
            for (int kills = 0; kills < 10; kills++) {
                crowd.awaitMoves();
                server.restart();
            }
            crowd.awaitMoves();
            crowd.assertEveryAnsweredMoveIsStoredOnce(server.db());
        }
        assertThat(teacher.table().status()).isEqualTo(200);
    }

    @Test
    @Tag("slow")
    void whileTheDatabaseIsLockedFullOrGoneNothingIsSavedAndPlayThenResumesByItself() throws Exception {
        server.start();
        Tab tab = server.visitor().open("/play/explorer");
        tab.send("n");
        List<Callable<AutoCloseable>> outages = List.of(this::lockDatabase, this::fillDatabase, this::removeDatabase);

        for (Callable<AutoCloseable> outage : outages) {
            int turn = tab.turn();
            AutoCloseable end = outage.call();
            Reply refused = tab.send("w");
            assertThat(refused.status()).isEqualTo(503);
            assertThat(refused.notice()).contains("not saved");
            awaitHealth(503);

            end.close();
            awaitHealth(200);
            // Had the session kept the refused step west, this would not end up straight north.
            assertThat(tab.send("n").text("#prompt")).startsWith("Position (0, " + (turn + 1) + ")");
        }
        server.restart();
        assertThat(Stored.log(server.db(), tab.runId())).containsExactly("n", "n", "n", "n");
    }

    private AutoCloseable lockDatabase() throws SQLException {
        Connection connection = server.database().getConnection();
        connection.createStatement().execute(lockStatement());
        return connection;
    }

    private void awaitHealth(int status) {
        await().atMost(Duration.ofMinutes(1))
                .until(() -> server.visitor().get("/actuator/health").status() == status);
    }

    @Test
    @Tag("slow")
    void dataFromANewerReleaseStopsTheStartWithOneLineAndIsLeftAlone() throws Exception {
        server.start().visitor().open("/play/birds").send("n");
        server.kill();
        server.db().sql("""
                INSERT INTO flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, execution_time, success)
                VALUES (999, '999', 'future', 'SQL', 'V999__future.sql', 1, '', 1, TRUE)
                """).update();
        String before = contents();

        assertThat(server.with("ARCADE_TEACHER_KEY", "another key that is long enough")
                        .runOnce(1))
                .hasLineCount(1)
                .contains("newer release", "restore a backup");
        assertThat(contents()).isEqualTo(before);
    }

    private String contents() {
        return Stream.of("flyway_schema_history", "runs", "moves", "teacher_key")
                .map(table -> server.db()
                        .sql("SELECT * FROM " + table)
                        .query()
                        .listOfRows()
                        .toString())
                .collect(Collectors.joining());
    }

    @Test
    @Tag("slow")
    void aDeletionThatWasCutShortIsWholeFromTheFirstWriteAndIsFinishedAtTheNextStart() {
        Teacher teacher = Teacher.withClass(server.start().visitor(), "Half gone");
        Visitor student = server.visitor();
        teacher.seat(student);
        student.open("/play/birds").send("n");
        server.kill();
        server.db()
                .sql("INSERT INTO deleted_classes VALUES (?)")
                .param(teacher.code())
                .update();

        server.start();

        assertThat(teacher.table().status()).isEqualTo(404);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> server.db()
                        .sql("SELECT code FROM classes UNION ALL SELECT id FROM runs")
                        .query()
                        .listOfRows()
                        .isEmpty());
    }
}
