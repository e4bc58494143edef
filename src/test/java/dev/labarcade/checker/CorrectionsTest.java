package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that {@code grade --update} applies a teacher's edits to grades.csv. No student's program is run. */
class CorrectionsTest {
    private static final String WORKSHEET =
            "Identifier,Full name,Grade,Maximum grade\nParticipant 7,Zoë Lund,%s,%s\nParticipant 8,Bo Ng,%s,%2$s\n";

    private SavedMarking marking;

    @BeforeEach
    void openTheMarking() throws IOException {
        marking = SavedMarking.ofFormat(2);
    }

    @Test
    void anUpdateWithoutEditsChangesNoMark() throws IOException {
        String grades = marking.read("grades.csv");

        assertThat(marking.update())
                .contains("No mark has changed.")
                .contains("Cy Roy (9): from 17.33 to 18.67, with ? for wrong.", "Di Wu (10): from 0 to 20")
                .doesNotContain("typed");
        assertThat(marking.read("grades.csv")).isEqualTo(grades);
        assertThat(marking.uploaded()).isEqualTo("20 18.67 - - -");
        assertThat(marking.page("Cy"))
                .startsWith("Mark: none yet")
                .contains("is generated", "prints    | Too low!", "| Turn 1. Your guess? c\n  | Too low!");
    }

    @ParameterizedTest
    @CsvSource({"1, 18.67", "0, 17.33", "0.5, 18", "'0,25', 17.67", "1/2, 18", "?, -"})
    void creditForAnUnknownRuleGivesTheMark(String credit, String mark) throws IOException {
        marking.type("Cy", "wrong", credit);
        marking.update();

        assertThat(marking.uploaded()).isEqualTo("20 18.67 " + mark + " - -");
    }

    @Test
    void theSummaryListsTheMarksThatTheUpdateChanged() throws IOException {
        marking.type("Bo", "insult", "?");
        marking.type("Cy", "wrong", "1");
        marking.type("Zo", "mark", "17,5");

        assertThat(marking.update()).contains("""
                These marks have changed:
                  Bo Ng (8): no mark (before: 18.67)
                  Cy Roy (9): 18.67 (before: no mark)
                  Zoë Lund (7): 17.5 (before: 20)

                """);
        assertThat(marking.update()).contains("No mark has changed.");
    }

    @Test
    void thePageFollowsTheRow() throws IOException {
        marking.type("Bo", "insult", "1");
        marking.type("Cy", "wrong", "0.5");
        marking.type("Di", "mark", "20");
        marking.type("Di", "comment", "- It builds with \"cl\";=good\nWell done.");
        marking.update("--weights", "no-globals=0");
        marking.update();

        assertThat(marking.page("Bo"))
                .startsWith("Mark: 20 out of 20")
                .contains("(Decided by your teacher.)")
                .doesNotContain("FAIL");
        assertThat(marking.page("Cy"))
                .contains("earn 13.5 of 15 points, which makes 18 out of 20.", "0.5 of 1", "FAIL text")
                .doesNotContain("What to look at");
        assertThat(marking.page("Di"))
                .startsWith(
                        "Mark: 20 out of 20\nDi Wu\n\nYour teacher gave this mark.\n\nYour teacher's comment:\n  - It builds with \"cl\";=good\n  Well done.")
                .doesNotContain("Not marked");
        assertThat(marking.column("grades.csv", "comment")).contains("'- It builds with \"cl\";'=good\nWell done.");
    }

    @Test
    void aTypedMarkGoesBeforeEverythingUntilItIsEmptied() throws IOException {
        marking.type("Bo", "mark", "20");
        marking.type("Cy", "mark", "12");
        assertThat(marking.update()).contains("Bo Ng (8): 20 (the rules give 18.67)", "Cy Roy (9): 12\n");

        // These weights give Bo the mark that was typed, which must not make it a mark of the checker's.
        marking.update("--weights", "insult=0");
        marking.type("Bo", "dice", "0");
        marking.update("--weights", "insult=3");
        assertThat(marking.uploaded()).isEqualTo("20 20 12 - -");

        marking.type("Bo", "mark", "");
        marking.type("Cy", "mark", "");
        marking.update();
        assertThat(marking.uploaded()).isEqualTo("20 15.29 - - -");
    }

    @Test
    void aStandardThatCountsAndIsUnknownHoldsTheMarkBack() throws IOException {
        assertThat(marking.update("--weights", "own-insult=5,bury=2"))
                .contains("Bo Ng (8): from 14 to 19, with ? for own-insult.", "no such rule or standard: bury.");
        assertThat(marking.uploaded()).isEqualTo("20 - - - -");
        assertThat(marking.page("Zo")).containsPattern("5 of 5 +own-insult").doesNotContain("change no points");
        assertThat(marking.refusalOf("--update", "--weights", "txet=0")).contains("no rule or standard \"txet\"");
    }

    @Test
    void aCopyThatStayedOpenInASpreadsheetDoesNotTurnOldMarksIntoTypedOnes() throws IOException {
        marking.type("Bo", "insult", "0.5");
        String open = marking.read("grades.csv");
        marking.update();

        marking.write("grades.csv", open);
        marking.type("Cy", "wrong", "1");

        assertThat(marking.update()).doesNotContain("typed");
        assertThat(marking.uploaded()).isEqualTo("20 19.33 18.67 - -");
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "UTF-16", "UTF-8"})
    void theFileMayComeBackSortedWithSemicolonsAndAColumnOfTheTeachers(String encoding) throws IOException {
        marking.type("Cy", "wrong", "0.5");
        marking.type("Cy", "comment", "Très bien");
        List<String> lines = new ArrayList<>();
        for (List<String> row : marking.table("grades.csv").rows()) {
            lines.add(
                    Math.min(1, lines.size()),
                    (lines.isEmpty() ? "Tutor;" : "Al;") + String.join(";", row).replaceAll("(\\d)\\.(\\d)", "$1,$2"));
        }
        Files.write(
                marking.out().resolve("grades.csv"), String.join("\r\n", lines).getBytes(Charset.forName(encoding)));

        assertThat(marking.update()).doesNotContain("typed");
        assertThat(marking.uploaded()).isEqualTo("20 18.67 18 - -");
        assertThat(marking.page("Cy")).contains("Très bien");
        assertThat(marking.read("grades.csv"))
                .startsWith("\uFEFFTutor;student;")
                .containsSubsequence("Al;Zoë Lund;", "Al;Cy Roy;", ";0,5;", "Al;Bo Ng;", ";18,67;");
    }

    @Test
    void savingInWindows1252DoesNotLoseLettersThatWereAlreadyKept() throws IOException {
        marking.type("Bo", "comment", "Ask Łukasz.");
        marking.type("Zo", "student", "Zoe Lund");
        marking.update();
        Files.write(
                marking.out().resolve("grades.csv"),
                marking.read("grades.csv").substring(1).getBytes(Charset.forName("windows-1252")));
        marking.update();

        assertThat(marking.page("Bo")).contains("Ask Łukasz.");
    }

    @Test
    void wholeNumbersMayComeBackWithDecimals() throws IOException {
        marking.type("Cy", "wrong", "0.5");
        marking.write("grades.csv", marking.read("grades.csv").replaceAll("(?<=,)(\\d+)(?=[,\r])", "$1.00"));

        assertThat(marking.update()).doesNotContain("typed");
        assertThat(marking.uploaded()).isEqualTo("20 18.67 18 - -");
    }

    @Test
    void anEncodingThatGarblesANameIsRefused() throws IOException {
        Files.write(
                marking.out().resolve("grades.csv"),
                marking.read("grades.csv").substring(1).getBytes(Charset.forName("x-MacRoman")));

        assertThat(marking.refusalOf("--update")).contains("Zoë Lund", "CSV UTF-8");
    }

    @Test
    void rowsMayBeAddedAndADeletedOneComesBack() throws IOException {
        marking.type("Bo", "mark", "11");
        marking.update();
        marking.write(
                "grades.csv",
                marking.read("grades.csv").replaceFirst("Bo Ng.*\r\n", "") + "Ed Fox,11\r\nTotal,,42,,3,3\r\n");
        marking.type("Ed", "mark", "9");

        assertThat(marking.update()).contains("The row of Bo Ng was missing", "\"Total\" has no id");
        assertThat(marking.uploaded()).isEqualTo("20 11 - - 9");

        marking.write("grades.csv", marking.read("grades.csv").replaceFirst("Ed Fox.*\r\n", ""));
        marking.update();
        assertThat(marking.uploaded()).isEqualTo("20 11 - - -");
        assertThat(marking.out().resolve("feedback").toFile().list()).hasSize(4);
        assertThat(marking.read("grades.csv")).endsWith("Total,,42,,3,3\r\n");
    }

    @ParameterizedTest
    @CsvSource({
        "wrong, 2, '1, 0, a fraction'",
        "wrong, 01-Feb, '\"01-Feb\"'",
        "mark, 120, from 0 to 20",
        "mark, -1, from 0 to 20",
        "mark, good, from 0 to 20",
        "id, 8, Bo Ng",
        "id, 77, whose row it is",
        "row-version, 1, sorted without the others"
    })
    void aCellThatMakesNoSenseIsNamed(String column, String value, String words) throws IOException {
        marking.type("Cy", column, value);

        assertThat(marking.refusalOf("--update")).contains("Cy Roy", words);
    }

    @Test
    void withoutItsRecordsAFolderIsNotGuessedAt() throws IOException {
        Files.delete(marking.out().resolve("checker-records/students.json"));

        assertThat(marking.refusalOf("--update")).contains("students.json\" is missing");
    }

    @Test
    void aRenamedColumnIsNamed() throws IOException {
        marking.write("grades.csv", marking.read("grades.csv").replace(",mark,", ",mark /20,"));

        assertThat(marking.refusalOf("--update")).contains("no column \"mark\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"upload.csv", "feedback/Bo Ng_8.txt"})
    void anEditToAGeneratedFileStopsTheUpdateUntilTheFileIsDeleted(String name) throws IOException {
        marking.write(name, marking.read(name).replace("18.67", "12"));
        assertThat(marking.refusalOf("--update")).contains(name, "belong in", "grades.csv");

        Files.delete(marking.out().resolve(name));
        marking.update();
        assertThat(marking.read(name)).contains("18.67");
    }

    @Test
    void aFreshSheetHasOurEarlierMarksReplacedAndOthersKept() throws IOException {
        marking.write("../fresh.csv", WORKSHEET.formatted("20.00", "20.00", "15.00"));
        marking.type("Zo", "mark", "12");

        assertThat(marking.update("--sheet", marking.out().resolveSibling("fresh.csv")))
                .contains("Participant 8 Bo Ng: 15.00 (grades.csv has 18.67)");
        assertThat(marking.uploaded()).isEqualTo("12 15.00");
        marking.update();
        assertThat(marking.uploaded()).isEqualTo("12 15.00");
    }

    @Test
    void theFullMarkChangesOnlyWhenAskedAndNeverUnderATypedMark() throws IOException {
        Path sheet = marking.out().resolveSibling("fresh.csv");
        marking.write("../fresh.csv", WORKSHEET.formatted("", "30.00", ""));
        assertThat(marking.refusalOf("--update", "--sheet", sheet)).contains("maximum is 30", "--out-of");

        marking.update("--sheet", sheet, "--out-of", "30");
        assertThat(marking.uploaded()).isEqualTo("30 28");

        marking.type("Bo", "mark", "9");
        assertThat(marking.refusalOf("--update", "--out-of", "10")).contains("typed marks are not scaled");
    }

    @Test
    void anotherColumnOfTheSavedSheetMustHaveTheSameMaximum() throws IOException {
        marking.write("../canvas.csv", "Student,ID,Lab 1 (1),Lab 2 (2)\n    Points Possible,,20,50\nZoë,7,,\n");
        marking.update("--sheet", marking.out().resolveSibling("canvas.csv"), "--column", "Lab 1");

        assertThat(marking.refusalOf("--update", "--column", "Lab 2")).contains("maximum is 50");
    }

    @Test
    void withNoSheetNewWeightsDoNotChangeWhatATypedMarkIsOutOf() throws IOException {
        Files.delete(marking.out().resolve("checker-records/sheet.csv"));
        marking.write("marking.properties", marking.read("marking.properties").replace("out-of=20", "out-of="));
        marking.update("--weights", "text=2");
        marking.type("Di", "mark", "16");

        assertThat(marking.update("--weights", "text=0,dice=0")).contains("The full mark stays 16");
        assertThat(marking.column("grades.csv", "mark")).containsExactly("14.77", "", "16", "16");
    }

    @Test
    void withoutUpdateItStopsBeforeLosingARowOrACorrection() throws IOException {
        Archive archive = new Archive().with("Ed Fox_11_assignsubmission_file/a.py", "");
        Path late = archive.saveIn(marking.out().getParent());
        assertThat(marking.refusalOf(late))
                .contains(
                        "the 4 students who are not in this download",
                        "grade letters " + late + " --update --out " + marking.out());

        for (int id = 7; id <= 10; id++) {
            archive.with("Someone_" + id + "_assignsubmission_file/a.py", "");
        }
        marking.type("Bo", "comment", "Good.");
        assertThat(marking.refusalOf(archive.saveIn(marking.out().getParent()))).contains("what you have typed");
    }

    @Test
    void aCopyInTheFirstFormatMayStayOpenDuringTheUpgrade() throws IOException {
        SavedMarking old = SavedMarking.ofFormat(1);
        old.type("Bo", "insult", "1");
        String open = old.read("grades.csv");
        old.update();
        old.write("grades.csv", open);

        assertThat(old.update()).contains("Di Wu (10): from 0 to 20").doesNotContain("\"points\"");
        assertThat(old.uploaded()).isEqualTo("20 18.67 17.33 - -");
    }

    @Test
    void aFolderOfTheFirstFormatKeepsItsMarksAndItsEmptyMarks() throws IOException {
        SavedMarking old = SavedMarking.ofFormat(1);
        old.type("Bo", "mark", "12");
        old.type("Bo", "note", "Copied?");
        Files.delete(old.out().resolve("feedback/Bo Ng_8.txt"));
        old.write("upload.csv", old.read("upload.csv").replace("Di Wu,", "Di Wu,0"));

        assertThat(old.update("--weights", "text=0"))
                .contains(
                        "Cy Roy (9): 17.33 (the rules give 18.57)",
                        "Di Wu (10): from 0 to 20",
                        "Participant 10 Di Wu: 0\n");
        old.update();

        assertThat(old.column("grades.csv", "mark")).containsExactly("12", "17.33", "", "20");
        assertThat(old.uploaded()).isEqualTo("20 12 17.33 0 -");
        assertThat(old.page("Bo"))
                .startsWith("Mark: 12 out of 20")
                .contains("FAIL insult", "===== a.py")
                .doesNotContain("Copied?");
        assertThat(old.column("grades.csv", "note")).containsExactly("Copied?", "", "It does not compile.", "");
    }
}
