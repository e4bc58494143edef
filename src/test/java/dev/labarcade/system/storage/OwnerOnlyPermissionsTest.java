package dev.labarcade.system.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnerOnlyPermissionsTest {

    /** A zip file system stands in for a Windows disk, since neither has POSIX permissions. */
    @Test
    void aFileSystemWithoutPermissionsStillGetsItsFile(@TempDir Path folder) throws IOException {
        try (FileSystem disk = FileSystems.newFileSystem(folder.resolve("disk.zip"), Map.of("create", "true"))) {
            assertThat(disk.supportedFileAttributeViews()).doesNotContain("posix");
            Path file = disk.getPath("arcade.db");

            OwnerOnlyPermissions.create(file);
            OwnerOnlyPermissions.restrict(file);

            assertThat(file).isEmptyFile();
        }
    }
}
