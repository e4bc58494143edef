package dev.labarcade.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Played;
import dev.labarcade.support.Postgres;
import dev.labarcade.support.Programs;
import dev.labarcade.support.Server;
import dev.labarcade.support.Stored;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

@Tag("slow")
class PostgresSurvivalIT extends Survival {

    @Override
    Server newServer() {
        return new Server().on(Postgres.shared().newDatabase());
    }

    @Override
    String lockStatement() {
        return "BEGIN; LOCK TABLE runs, moves, probes IN EXCLUSIVE MODE";
    }

    /** Inserts then fail with PostgreSQL's own error for a full disk. */
    @Override
    AutoCloseable fillDatabase() {
        server.db().sql("""
                CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
                CREATE TRIGGER no_space BEFORE INSERT ON moves EXECUTE FUNCTION no_space();
                CREATE TRIGGER no_space BEFORE INSERT ON probes EXECUTE FUNCTION no_space()
                """).update();
        return () -> server.db().sql("DROP FUNCTION no_space CASCADE").update();
    }

    @Override
    AutoCloseable removeDatabase() {
        Postgres.shared().stop();
        return Postgres.shared()::start;
    }

    @Test
    void aCommitWhoseAnswerIsLostIsNotSaidToHaveFailed() {
        Tab tab = server.start().visitor().open("/play/explorer");
        server.db().sql("""
                CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); PERFORM pg_sleep(5); RETURN NULL; END';
                CREATE CONSTRAINT TRIGGER hang_up AFTER INSERT ON moves INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION hang_up()
                """).update();

        assertThat(tab.send("n").notice()).contains("may or may not have been saved");

        server.db().sql("DROP FUNCTION hang_up CASCADE").update();
        assertThat(tab.send("n").turn()).isEqualTo(1);
    }

    @Test
    void aHostsPortAndDatabaseUrlAreHonouredEvenBesideOtherTables() {
        String url = Postgres.shared().newDatabase();
        JdbcClient db = server.on(url).db();
        db.sql("CREATE TABLE library_books (title TEXT)").update();

        server.without("SPRING_DATASOURCE_URL")
                .without("SERVER_PORT")
                .with("PORT", String.valueOf(server.port()))
                .with(
                        "DATABASE_URL",
                        url.replaceFirst("jdbc:postgresql://(.*)\\?.*", "postgres://arcade:p%40ss@$1?sslmode=disable"));
        Tab tab = server.start().visitor().open("/play/birds");
        tab.send("n");

        assertThat(Stored.log(db, tab.runId())).containsExactly("n");
        assertThat(server.dataFolder()).doesNotExist();
    }

    @Test
    void theServerConnectsInUtcAndStillReadsADueTimeInItsOwnZone() {
        server.with("TZ", "Asia/Calcutta").start();
        JdbcClient db = server.db();
        db.sql("ALTER TABLE activities ADD COLUMN connected_in TEXT DEFAULT current_setting('TimeZone')")
                .update();

        Teacher.withClass(server.visitor(), "CS1").act("/activities", "game", "birds", "due", "2031-01-31T17:00");

        assertThat(db.sql("SELECT connected_in, zone FROM activities").query().singleRow())
                .containsEntry("connected_in", "UTC")
                .containsEntry("zone", "Asia/Calcutta");
    }

    @Test
    void aDatabaseThatCannotServeStopsTheStartWithOneLine() throws Exception {
        String url = Postgres.shared().newDatabase();
        JdbcClient db = server.on(url).db();
        db.sql("REVOKE CREATE ON SCHEMA public FROM PUBLIC; CREATE USER guest; CREATE TABLE players (name TEXT)")
                .update();
        db.sql("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0").update();

        assertThat(server.on(url.replace("user=arcade", "user=guest")).runOnce(1))
                .hasLineCount(1)
                .contains("permission denied", "CREATE SCHEMA");
        assertThat(server.on(url).runOnce(1)).hasLineCount(1).contains("already exists", "CREATE SCHEMA");
        assertThat(server.on(url.replaceFirst("/arcade\\d+", "/latin")).runOnce(1))
                .hasLineCount(1)
                .contains("LATIN1", "UTF8");
    }

    @Test
    void theDocumentedBackupRestoresAsItWas() throws IOException {
        String url = Postgres.shared().newDatabase();
        Tab tab = server.on(url).start().visitor().open("/play/birds");
        tab.send("n");
        String[] commands = Played.find(
                        "(?s)```sh\n(\\(umask 077 && pg_dump.*?)\n```", Files.readString(Path.of("docs/deployment.md")))
                .replaceAll("\\barcade\\b", Played.find("/(\\w+)\\?", url))
                .split("\n", 2);
        String connect = "set -e; export PGHOST=127.0.0.1 PGUSER=arcade PGPORT=" + Played.find(":(\\d+)/", url) + "; ";
        Path folder = Programs.scratchFolder();

        Programs.run(folder, "bash", "-c", connect + commands[0]);
        tab.send("c");
        server.kill();
        Programs.run(folder, "bash", "-c", connect + commands[1]);
        server.start();

        assertThat(tab.reload().turn()).isEqualTo(1);
        assertThat(Stored.log(server.db(), tab.runId())).containsExactly("n");
    }
}
