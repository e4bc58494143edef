package dev.labarcade.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import dev.labarcade.support.Server;
import dev.labarcade.support.Tab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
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
    void aDataFolderThatCannotBeWrittenStopsTheStartWithOneLine() throws Exception {
        Path underAFile =
                Files.createFile(Programs.scratchFolder().resolve("file")).resolve("data");
        assertThat(server.with("ARCADE_DATA_DIR", underAFile.toString()).runOnce(1))
                .hasLineCount(1)
                .contains(underAFile + " is not writable", "ARCADE_DATA_DIR");
    }
}
