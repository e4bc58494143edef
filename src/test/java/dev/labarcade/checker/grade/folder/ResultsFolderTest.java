package dev.labarcade.checker.grade.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests that the results folder replaces only files that the checker wrote, and replaces either all of them or none.
 */
class ResultsFolderTest {
    @TempDir
    Path folder;

    private ResultsFolder drafting(String text, String... names) throws IOException {
        ResultsFolder results = new ResultsFolder(folder);
        for (String name : names) {
            results.write(name, text.getBytes(StandardCharsets.UTF_8));
        }
        return results;
    }

    private void write(String text, String... names) throws IOException {
        try (ResultsFolder results = drafting(text, names)) {
            results.finish();
        }
    }

    @Test
    void aFileThatItDidNotWriteIsNeverReplaced() throws IOException {
        Files.writeString(folder.resolve("grades.csv"), "mine");

        assertThatThrownBy(() -> write("new", "a.txt", "grades.csv")).hasMessageContaining("grade did not write it");
        assertThat(folder.toFile().list()).containsExactly("grades.csv");
        assertThat(folder.resolve("grades.csv")).hasContent("mine");
    }

    @Test
    void deletingASubfolderLeavesTheTeachersFilesInIt() throws IOException {
        write("old", "sources/ann/a.c", "sources/bo/a.c");
        Files.writeString(folder.resolve("sources/ann/notes.txt"), "mine");

        try (ResultsFolder results = drafting("")) {
            results.deleteAllIn("sources/");
            results.finish();
        }

        assertThat(folder.resolve("sources").toFile().list()).containsExactly("ann");
        assertThat(folder.resolve("sources/ann").toFile().list()).containsExactly("notes.txt");
    }

    @Test
    void aFileThatIsSavedDuringARunIsKept() throws IOException {
        write("old", "grades.csv");

        try (ResultsFolder results = drafting("")) {
            results.takeOver("grades.csv");
            results.write("grades.csv", new byte[1]);
            Files.writeString(folder.resolve("grades.csv"), "typed");

            assertThatThrownBy(results::finish).hasMessageContaining("was saved while grade was running");
        }
        assertThat(folder.resolve("grades.csv")).hasContent("typed");
    }

    @Test
    void ofTwoRunsAtOnceTheSecondChangesNothing() throws IOException {
        write("old", "a.txt");

        try (ResultsFolder second = drafting("second", "b.txt")) {
            write("first", "a.txt");

            assertThatThrownBy(second::finish).hasMessageContaining("Run the command again");
        }
        assertThat(folder.resolve("b.txt")).doesNotExist();
    }

    /** The test makes the last move fail, by creating a plain file where the "sources" folder should be. */
    @Test
    void whenAMoveFailsPartWayTheOldResultsStay() throws IOException {
        write("old", "grades.csv", "feedback/ann.txt");
        Files.writeString(folder.resolve("sources"), "");

        assertThatThrownBy(() -> write("new", "grades.csv", "feedback/ann.txt", "feedback/bo.txt", "sources/bo/a.c"))
                .hasMessageContaining("the old ones are as they were");

        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("checker-records", "feedback", "grades.csv", "sources");
        assertThat(folder.resolve("grades.csv")).hasContent("old");
        assertThat(folder.resolve("feedback").toFile().list()).containsExactly("ann.txt");
        assertThat(folder.resolve("feedback/ann.txt")).hasContent("old");
        write("newer", "grades.csv");
        assertThat(folder.resolve("grades.csv")).hasContent("newer");
    }
}
