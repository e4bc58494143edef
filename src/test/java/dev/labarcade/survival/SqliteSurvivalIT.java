package dev.labarcade.survival;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.labarcade.support.Programs;
import dev.labarcade.support.Server;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.springframework.util.FileSystemUtils;

class SqliteSurvivalIT extends Survival {

    @Override
    Server newServer() {
        return new Server();
    }

    @Override
    String lockStatement() {
        return "BEGIN IMMEDIATE";
    }

    /** The system then fails each write to a file, as on a full disk. */
    @Override
    AutoCloseable fillDatabase() {
        limitFileSize("1");
        return () -> limitFileSize("unlimited");
    }

    private void limitFileSize(String bytes) {
        Programs.run(
                server.dataFolder(),
                Programs.need("prlimit"),
                "--pid",
                server.process().pid(),
                "--fsize=" + bytes + ":");
    }

    /** It comes back as a copy, as from a backup: the files that the server had open stay deleted. */
    @Override
    AutoCloseable removeDatabase() throws IOException {
        Path copy = Programs.scratchFolder().resolve("data");
        FileSystemUtils.copyRecursively(server.dataFolder(), copy);
        FileSystemUtils.deleteRecursively(server.dataFolder());
        return () -> Files.move(copy, server.dataFolder());
    }

    @Test
    @Tag("slow")
    void aBackupOfARunningServerRestoresAndAnOpenPageCatchesUp() throws Exception {
        Tab tab = server.start().visitor().open("/play/explorer");
        tab.send("n", "n");
        Path backup = Programs.scratchFolder().resolve("backup.db");
        server.runOnce(0, "--backup=" + backup);
        assertThat(server.runOnce(1, "--backup=" + backup)).hasLineCount(1).contains("does not exist yet");
        tab.send("e");

        server.kill();
        FileSystemUtils.deleteRecursively(server.dataFolder());
        Files.copy(backup, Files.createDirectory(server.dataFolder()).resolve("arcade.db"));
        server.start();

        assertThat(tab.send("e").status()).isEqualTo(409);
        assertThat(tab.send("w").text("#prompt")).startsWith("Position (-1, 2)");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyTheOwnerCanReadTheDatabaseItsLogAndABackupEvenAfterAnUpgrade() throws Exception {
        List<Path> files = Stream.of("arcade.db", "arcade.db-wal", "arcade.db-shm")
                .map(server.dataFolder()::resolve)
                .toList();
        Path backup = Programs.scratchFolder().resolve("backup.db");
        server.start().runOnce(0, "--backup=" + backup);
        assertOwnerOnly(List.of(backup));
        assertOwnerOnly(files);

        server.kill();
        for (Path file : files) {
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
        }
        server.start();
        assertOwnerOnly(files);
    }

    private static void assertOwnerOnly(List<Path> files) throws IOException {
        for (Path file : files) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .as(file.toString())
                    .isEqualTo("rw-------");
        }
    }

    @Test
    void aDataFolderThatCannotBeWrittenStopsTheStartWithOneLine() throws Exception {
        Path underAFile =
                Files.createFile(Programs.scratchFolder().resolve("file")).resolve("data");
        assertThat(server.with("ARCADE_DATA_DIR", underAFile.toString()).runOnce(1))
                .hasLineCount(1)
                .contains(underAFile + " is not writable", "ARCADE_DATA_DIR");
    }

    private String allFiles() throws IOException {
        StringBuilder bytes = new StringBuilder();
        for (File file : server.dataFolder().toFile().listFiles()) {
            bytes.append(Files.readString(file.toPath(), StandardCharsets.ISO_8859_1));
        }
        return bytes.toString();
    }

    @Test
    @Tag("slow")
    void whatIsDeletedIsGoneFromTheFileAndItsLogEvenIfAnEarlierReleaseDeletedIt() throws IOException {
        server.start().kill();
        server.db()
                .sql("INSERT INTO probes VALUES ('old', ?)")
                .param("Surname ".repeat(2_000))
                .update();
        server.db().sql("DELETE FROM probes").update();
        server.db().sql("PRAGMA user_version = 0").update();
        assertThat(allFiles().contains("Surname")).isTrue();
        Teacher teacher = Teacher.withClass(server.start().visitor(), "Surname's class");
        Teacher other = Teacher.withClass(server.visitor(), "Stays");
        for (int i = 0; i < 120; i++) {
            other.seat(server.visitor());
            String page = teacher.pageOf(teacher.seat(server.visitor()).text("#alias"));
            teacher.browser().post(page + "/label", "label", "Surname " + "x".repeat(i % 50));
        }

        teacher.act("/delete");

        assertThat(allFiles().contains("Surname")).isFalse();
    }

    @Test
    void aStrayCopyOfALabelGoesWithAStudentAndAllElseStays() throws IOException {
        Teacher teacher = Teacher.withClass(server.start().visitor(), "Stays");
        teacher.browser().post(teacher.classPath() + "/activities", "game", "hunt", "seed", "7");
        String page = teacher.pageOf(teacher.seat(server.visitor()).text("#alias"));
        String stays = teacher.seat(server.visitor()).text("#alias");
        server.db()
                .sql(
                        "INSERT INTO results SELECT id, player_id, '', 0, '', 1, 1, 0, 0, FALSE, NULL FROM seats JOIN activities USING (class_code) WHERE alias = ?")
                .param(stays)
                .update();
        // This connection does not overwrite, and so leaves a copy as a row that moves to another page can.
        for (String label : List.of("Surname" + " ".repeat(900), "Kept")) {
            server.db()
                    .sql("UPDATE seats SET label = ? WHERE alias = ?")
                    .params(label, stays)
                    .update();
        }
        assertThat(allFiles().contains("Surname")).isTrue();

        teacher.browser().post(page + "/remove");

        assertThat(allFiles().contains("Surname")).isFalse();
        assertThat(server.db().sql("""
                                SELECT name || ' ' || game || ' ' || label FROM results JOIN seats ON player_id = student
                                JOIN activities USING (class_code) JOIN classes ON code = class_code
                                """).query(String.class).list()).containsExactly("Stays hunt Kept");
    }

    @Test
    @Tag("slow")
    void whatIsDeletedDuringABackupIsGoneSoonAfterIt() throws Exception {
        Teacher teacher = Teacher.withClass(server.start().visitor(), "Stays");
        String page = teacher.pageOf(teacher.seat(server.visitor()).text("#alias"));
        teacher.browser().post(page + "/label", "label", "Surname");
        // In a process of its own: reading the files here would drop this process's locks on them.
        Process backup = new ProcessBuilder(
                        Programs.need("python3").toString(),
                        "-uc",
                        "import sqlite3; db = sqlite3.connect('arcade.db'); db.execute('BEGIN');"
                                + " print(db.execute('SELECT label FROM seats').fetchone()[0]); input()")
                .directory(server.dataFolder().toFile())
                .start();
        try {
            assertThat(backup.inputReader().readLine()).isEqualTo("Surname");

            assertThat(teacher.browser().post(page + "/remove").status()).isEqualTo(303);

            assertThat(allFiles().contains("Surname")).isTrue();
            assertThat(server.log())
                    .containsOnlyOnce("Deleted data may still be on the disk")
                    .contains("WARN");
        } finally {
            backup.destroy();
        }
        await().atMost(Duration.ofMinutes(1)).until(() -> !allFiles().contains("Surname"));
    }

    @Test
    void aLogThatHasGrownIsCutBack() throws SQLException {
        File log = server.start().dataFolder().resolve("arcade.db-wal").toFile();
        try (Connection reader = server.database().getConnection()) {
            reader.setAutoCommit(false);
            reader.createStatement().executeQuery("SELECT * FROM runs").next();
            server.db()
                    .sql("INSERT INTO probes VALUES ('large', zeroblob(40000000))")
                    .update();
            assertThat(log.length()).isGreaterThan(40_000_000);
        }

        Tab tab = server.visitor().open("/play/birds");
        await().atMost(Duration.ofMinutes(1)).until(() -> tab.send("n").status() == 200 && log.length() < 9_000_000);
    }

    @Test
    void aDiskThatFillsRefusesNewRunsFirstAndCanStillBeCleared() throws IOException {
        Path data = Files.createDirectories(server.dataFolder());
        server.inside(List.of(
                        Programs.need("bwrap").toString(),
                        "--dev-bind",
                        "/",
                        "/",
                        "--size",
                        "30000000",
                        "--tmpfs",
                        data.toString()))
                .start();
        Path disk = Path.of(
                "/proc/" + server.process().children().findFirst().orElseThrow().pid() + "/root" + data);
        Teacher teacher = Teacher.withClass(server.visitor(), "Large");
        Visitor player = server.visitor();
        Tab tab = player.open("/play/explorer");
        tab.send("n");

        Files.write(disk.resolve("most"), new byte[(int) disk.toFile().getUsableSpace() - 1_000_000]);
        assertThat(server.visitor().open("/play/birds").send("n").notice()).contains("disk is nearly full");
        assertThat(tab.send("n").status()).isEqualTo(200);
        assertThat(server.visitor().get("/actuator/health").body()).contains("UP", "nearly full");
        assertThat(server.log()).containsOnlyOnce("The disk is nearly full");

        Files.write(disk.resolve("rest"), new byte[(int) disk.toFile().getUsableSpace()]);
        assertThat(Stream.generate(() -> tab.send("x").status()).limit(2_000).anyMatch(status -> status == 503))
                .isTrue();
        assertThat(server.log()).contains("disk is full");
        Files.delete(disk.resolve("rest"));
        assertThat(teacher.act("/delete").text("main")).doesNotContain("Large");
        assertThat(player.follow(player.post("/delete-runs")).has("#recent")).isFalse();
    }

    @Test
    @Tag("slow")
    void aHostsDatabaseUrlNeverTakesThePlaceOfDataThatIsHere() {
        Tab tab = server.start().visitor().open("/play/birds");
        tab.send("n");

        server.with("DATABASE_URL", "postgres://nobody@127.0.0.1:" + Programs.freePort() + "/none")
                .restart();

        assertThat(server.log()).contains("DATABASE_URL is not used");
        assertThat(tab.send("n").turn()).isEqualTo(2);
    }
}
