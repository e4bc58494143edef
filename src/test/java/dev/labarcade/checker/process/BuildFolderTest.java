package dev.labarcade.checker.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class BuildFolderTest {

    /** When the checker is stopped, its worker threads may still try to write after their build folders are deleted. */
    @Test
    void aLateWriteDoesNotBringTheFolderBack() throws IOException {
        BuildFolder folder = new BuildFolder(Sandbox.NONE);
        Path build = folder.subfolder("build");
        assertThat(folder.write(build.resolve("src/early.c"), "int early;")).hasContent("int early;");

        folder.close();

        assertThatIOException().isThrownBy(() -> folder.write(build.resolve("src/late.c"), "int late;"));
        assertThat(build.getParent()).doesNotExist();
    }
}
