package dev.labarcade.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Tests that the class table, the export and the replays agree on which run counts, and that the table also shows what
 * each student is doing now.
 */
@Tag("storage")
class RecordedResultsTest extends WebTest {

    private static final String HUNT = "/play/hunt?seed=7&size=5";

    private Teacher teacher;
    private Visitor student;
    private String weekOne;

    @BeforeEach
    void setTheHunt() {
        teacher = Teacher.withClass(visitor(), "Lab");
        student = visitor();
        teacher.seat(student);
        weekOne = set("game", "hunt", "seed", "7", "size", "5", "title", "Week 1");
    }

    /** Sets an activity, and returns the path of its form. */
    private String set(String... fields) {
        return teacher.act("/activities", fields).attribute("#activities li:last-child .button", "href");
    }

    /** Returns these columns of each row of results.csv, with a bar between them. */
    private List<String> exported(String... columns) throws IOException {
        String csv = teacher.browser().get(teacher.classPath() + "/results.csv").body();
        CSVFormat format = CSVFormat.RFC4180.builder().setHeader().get();
        return CSVParser.parse(csv.substring(1), format).stream()
                .map(row -> Stream.of(columns).map(row::get).collect(Collectors.joining("|")))
                .toList();
    }

    @Test
    void twoActivitiesWithOneTitleAreToldApartAsInTheOtherExport() throws IOException {
        set("game", "birds", "seed", "1", "title", "Week 1");
        student.open(HUNT).send("ce");
        student.open("/play/birds?seed=1").send("q");

        assertThat(exported("game", "activity")).containsExactly("hunt|Week 1", "birds|Week 1 (2)");
    }

    private Tab winInThreeThenUndoAndWinInOne() {
        Tab tab = student.open(HUNT);
        tab.send("bb");
        tab.undo();
        tab.send("aa", "ab", "ce");
        tab.undo();
        tab.undo();
        tab.undo();
        tab.send("ce");
        return tab;
    }

    @Test
    void theExportNamesTheActivityAndTheResultOnTheRunThatCounts() throws IOException {
        set("game", "letters", "seed", "1", "clue", "off", "title", "=Week 2", "due", "2001-01-31T17:00");
        student.open(HUNT).send("aa", "ce");
        student.open(HUNT).send("ce");
        student.open("/play/letters?seed=1&clue=off").send("m", "p", "y");

        assertThat(exported("game", "status", "score", "activity", "result", "late"))
                .containsExactly(
                        "hunt|ended|2|Week 1|Done: 2 tries|no",
                        "hunt|ended|1|||",
                        "letters|open|2|'=Week 2|Done: 2 turns|yes");
    }

    @Test
    void aResultThatWasUndoneGetsItsOwnRowInTheExport() throws IOException {
        winInThreeThenUndoAndWinInOne();

        assertThat(exported("seed", "status", "progress", "undos", "score", "activity", "result"))
                .containsExactly(
                        "7|ended|Beat the troll in 1 try|4|1||",
                        "7|done|Beat the troll in 3 tries (ended)|1|3|Week 1|Done: 3 tries, with 1 undo");
    }

    @Test
    void theTeachersPageOfAStudentNamesTheHelpThatEachScoreTook() {
        Tab tab = student.open(HUNT);
        tab.send("aa");
        tab.undo();
        tab.hint();
        tab.send("ce");

        assertThat(studentPage().text(".runs li")).contains("Beat the troll in 1 try, with 1 undo and 1 hint (ended)");
    }

    @Test
    void aWinAfterGivingUpOnTheSameSeedNamesItsHeadStart() throws IOException {
        student.open(HUNT).send("q");
        student.open(HUNT + "&new").send("ce");

        String result = "Done: 1 try, with a head start";
        assertThat(teacher.table().text("td.progress"))
                .isEqualTo("Done: Beat the troll in 1 try (ended), with a head start");
        assertThat(teacher.browser().get(teacher.classPath() + "/activities").text("#term td a"))
                .isEqualTo(result);
        assertThat(teacher.browser()
                        .get(teacher.classPath() + "/activities.csv")
                        .body())
                .contains(result);
        assertThat(exported("result")).containsExactly("", result);
        assertThat(studentPage().text("h2 small")).isEqualTo(result);
        assertThat(student.get("/seat").text(".standing")).isEqualTo(result);
    }

    private Reply studentPage() {
        return teacher.browser().get(teacher.table().attribute("tbody th a", "href"));
    }

    @Test
    void aRunThatCountsForTwoActivitiesIsExportedOnceAndEachResultOnce() throws IOException {
        set("game", "hunt", "seed", "7", "size", "5", "title", "Again");
        student.open(HUNT).send("ce");

        assertThat(exported("status", "activity", "result"))
                .containsExactly("ended|Week 1|Done: 1 try", "done|Again|Done: 1 try");
    }

    @Test
    void everyLinkToAResultReplaysTheGameThatWasTheResult() throws IOException {
        Tab tab = winInThreeThenUndoAndWinInOne();
        Visitor browser = teacher.browser();
        Reply table = teacher.table();
        String link = table.attribute("tbody td:last-child a", "href");

        Reply replay = browser.get(link);

        assertThat(replay.text("#position")).startsWith("Step 3 of 3");
        assertThat(browser.get(replay.attribute("#back", "href")).text("#position"))
                .startsWith("Step 2 of 3");
        assertThat(browser.get(link + "/input.txt").body()).isEqualTo("aa\nab\nce\n");
        Visitor copier = visitor();
        assertThat(copier.follow(copier.post(link + "/fork", "step", "2")).turn())
                .isEqualTo(2);
        assertThat(replay.attribute("#earlier a", "href")).isEqualTo("/runs/" + tab.runId());
        assertThat(browser.get("/runs/" + tab.runId()).text("#position")).startsWith("Step 1 of 1");
        assertThat(exported("replay")).contains("http://localhost" + link);
        assertThat(browser.get(teacher.classPath() + "/activities").attribute("#term td a", "href"))
                .isEqualTo(link);
        assertThat(browser.get(table.attribute("tbody th a", "href")).attribute("section a", "href"))
                .isEqualTo(link);
    }

    @Test
    void aReplayRefusesAnUndoThatIsNotANumberAndIgnoresOneThatWasNeverMade() {
        String run = "/runs/" + winInThreeThenUndoAndWinInOne().runId();

        assertThat(student.get(run + "/before-undo/x").status()).isEqualTo(400);
        assertThat(student.get(run + "/before-undo/9").text("#position")).startsWith("Step 1 of 1");
    }

    @Test
    void aRowSaysWhatItsStudentIsDoingNowWhicheverActivityIsShown() {
        set("game", "letters", "kind", "write", "title", "Week 2");
        Tab hunt = student.open(HUNT);
        hunt.send("aa");

        Reply table = teacher.table();
        assertThat(table.text("td.progress")).isEqualTo("No report yet");
        assertThat(table.text("td.now")).isEqualTo("Week 1 0 of 1 found in 1 try");
        assertThat(table.attribute("td.now a", "href")).isEqualTo("/runs/" + hunt.runId());
        assertThat(table.text("tbody tr")).contains("just now");

        student.open("/play/explorer").send("n");
        assertThat(teacher.table().text("td.now")).isEqualTo("Hidden Treasure Explorer Found 0 of 5, at (0, 1)");

        String output = student.postForm("/transcript/letters?seed=1", false, "m\nz\n")
                .body()
                .replace("Turn 2", "Turn 5");
        student.post("/check/letters", "output", output);
        set("game", "birds");
        assertThat(teacher.table().text("td.now")).isEqualTo("Week 2 Checked their program");
    }

    @Test
    void aRunWhoseOptionsAreNoLongerOfferedDoesNotBreakTheTable() {
        Tab tab = student.open("/play/hunt?seed=8&size=5");
        tab.send("aa");
        db.sql("UPDATE runs SET options = 'size=99' WHERE id = ?")
                .param(tab.runId())
                .update();

        assertThat(teacher.table().text("td.now")).startsWith("The Troll's Treasure");
    }

    @Test
    void aGameThatIsBegunAndWonAfterClosingIsNotShownAsAWin() {
        teacher.browser().post(weekOne + "/close");
        student.open(HUNT).send("ce");

        assertThat(teacher.table().text("tbody tr")).doesNotContain("Beat the troll");
        assertThat(teacher.table().text("td.now")).isEqualTo("Week 1 (closed) Finished");
        assertThat(teacher.table().text("td.progress")).isEqualTo("Not started");
    }

    @Test
    void aGameThatWasUnderWayAtClosingIsNotCountedAndAnotherGoCountsAfterReopening() throws IOException {
        Tab tab = student.open(HUNT);
        tab.send("aa");
        teacher.browser().post(weekOne + "/close");
        tab.send("ce");

        assertThat(teacher.table().text("tbody tr")).doesNotContain("Beat the troll");
        assertThat(teacher.table().text("td.progress"))
                .isEqualTo("Not counted: finished after the activity was closed");
        assertThat(exported("activity", "result")).containsExactly("Week 1|Not counted");

        teacher.browser().post(weekOne + "/open");
        assertThat(teacher.table().text("#done")).isEqualTo("0 of 1 done");
        student.open(HUNT).send("ce");
        assertThat(teacher.table().text("td.progress")).startsWith("Done: Beat the troll in 1 try");
    }
}
