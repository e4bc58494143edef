package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests adding late submissions to a results folder that the teacher has already edited. */
class LateStudentsIT {
    private static Path download(SavedMarking marking, String... students) throws IOException {
        Programs.need("bwrap");
        Programs.need("python3");
        Archive archive = new Archive();
        for (String student : students) {
            archive.with(
                    student + "_assignsubmission_file/new.py",
                    Files.readString(Path.of("src/test/resources/programs/letters.py")));
        }
        return archive.saveIn(marking.out().getParent());
    }

    @Test
    void aFolderOfTheFirstFormatTakesALateStudent() throws IOException {
        SavedMarking marking = SavedMarking.ofFormat(1);
        marking.type("Bo", "mark", "12");
        Path late = download(marking, "Ed Fox_11");
        assertThat(marking.refusalOf(late)).contains("--update");

        marking.update(late);

        assertThat(marking.uploaded()).isEqualTo("20 12 17.33 - 20");
        assertThat(marking.page("Ed")).startsWith("Mark: 20 out of 20");
        assertThat(marking.page("Di")).startsWith("Mark: none yet").contains("a.c:1:");
        assertThat(marking.out().resolve("sources/Bo Ng_8/a.py")).exists();
    }

    @Test
    void aRuleThatWasCorrectedInTheFirstFormatOutlastsAResubmission() throws IOException {
        SavedMarking marking = SavedMarking.ofFormat(1);
        marking.type("Bo", "dice", "0");

        assertThat(marking.update(download(marking, "Bo Ng_8"))).contains("Bo Ng (8): you typed dice, mark\n");
        assertThat(marking.column("grades.csv", "dice")).containsExactly("0", "1", "?", "1");
        assertThat(marking.column("grades.csv", "insult")).containsExactly("1", "1", "?", "1");
    }

    @Test
    void markingTheSameProgramAgainLeavesAWithheldMarkEmptyAndTheTeachersFileInPlace() throws IOException {
        SavedMarking marking = SavedMarking.ofFormat(1);
        marking.type("Zo", "mark", "");
        marking.write("sources/Zoë Lund_7/notes.txt", "mine");
        Path again = new Archive()
                .with("Zoë Lund_7_assignsubmission_file/a.py", marking.read("sources/Zoë Lund_7/a.py"))
                .saveIn(marking.out().getParent());

        assertThat(marking.update(again))
                .contains("Zoë Lund (7): type a number")
                .doesNotContain("new program");
        assertThat(marking.column("grades.csv", "mark")).endsWith("");
        assertThat(marking.read("sources/Zoë Lund_7/notes.txt")).isEqualTo("mine");
    }

    @Test
    void aResubmissionKeepsTypedCellsAndIsListed() throws IOException {
        SavedMarking marking = SavedMarking.ofFormat(2);
        marking.type("Bo", "dice", "0");
        marking.type("Bo", "comment", "See me.");
        String stillOpen = marking.read("grades.csv");

        assertThat(marking.update(download(marking, "Bo Ng_8", "Di Wu_10")))
                .contains("check them:\n  Bo Ng (8): you typed dice, comment\n  Di Wu (10)\n\n");
        assertThat(marking.uploaded()).isEqualTo("20 18.67 - 20 -");
        assertThat(marking.page("Bo")).contains("See me.").doesNotContain("FAIL");
        assertThat(marking.out().resolve("sources/Bo Ng_8").toFile().list()).containsExactly("new.py");

        marking.write("grades.csv", stillOpen);
        marking.update();
        assertThat(marking.uploaded()).isEqualTo("20 18.67 - 20 -");
    }

    @Test
    void aProgramInAnotherLanguageIsLeftToTheTeacherAndSoIsALateOne() throws IOException {
        Path folder = Programs.scratchFolder();
        Path out = folder.resolve("marks");
        Path first = new Archive()
                .with("Ann/a.c", Marked.RIGHT)
                .with("Bo/a.cpp", Marked.RIGHT)
                .saveIn(folder);
        Checked.by("grade", "counting", first, "--language", "c", "--out", out);
        Path late = new Archive()
                .with("Ann/a.c", Marked.RIGHT)
                .with("Cy/a.cpp", Marked.RIGHT)
                .saveIn(Programs.scratchFolder());

        Checked.by("grade", "counting", late, "--update", "--out", out);

        List<String> rows = Files.readAllLines(out.resolve("grades.csv"));
        assertThat(rows).hasSize(4);
        assertThat(rows.get(1)).doesNotContain("?");
        assertThat(rows.subList(2, 4))
                .allMatch(row ->
                        row.contains("?") && row.contains("It is written in C++, and the task is to write it in C."));
    }

    @Test
    void theTeachersOwnSheetIsNeverReplaced() throws IOException {
        Path folder = Programs.scratchFolder();
        String sheet = "Identifier,Full name,Grade,Maximum grade\nParticipant 7,Ann,,20\n";
        Path own = Files.writeString(folder.resolve("grades.csv"), sheet);
        Path zip = new Archive()
                .with("Ann_7_assignsubmission_file/a.c", Marked.RIGHT)
                .saveIn(folder);

        Checked run = Checked.by("grade", "counting", zip, "--sheet", own, "--out", folder);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("grade did not write it");
        assertThat(own).hasContent(sheet);
    }
}
