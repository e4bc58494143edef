package dev.labarcade.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.judge.Judge;
import dev.labarcade.support.Played;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests a class that has several activities. */
@Tag("storage")
class TermTest extends WebTest {

    private Teacher teacher;
    private Visitor student;
    private String alias;

    @BeforeEach
    void seatAStudent() {
        teacher = Teacher.withClass(visitor(), "Term");
        student = visitor();
        alias = teacher.seat(student).text("#alias");
    }

    /** Sets an activity, and returns the path of its edit form. */
    private String set(String... fields) {
        return teacher.act("/activities", fields).attribute("#activities li:last-child .button", "href");
    }

    private String setTheHunt() {
        return set("game", "hunt", "seed", "7", "size", "5", "title", "Week 1");
    }

    private Tab openTheActivity() {
        return student.open(student.get("/").attribute("#activity", "href"));
    }

    private Reply edit(String path, String... changes) {
        return teacher.browser()
                .follow(teacher.browser().submit(teacher.browser().get(path), "#activity-form", changes));
    }

    private List<String> csv(String name) {
        return teacher.browser()
                .get(teacher.classPath() + "/" + name)
                .body()
                .substring(1)
                .lines()
                .toList();
    }

    private String cells() {
        return csv("activities.csv").get(1).substring(alias.length() + 2);
    }

    private Reply send(String rest, String... skipped) {
        String rules = new Judge(
                        courseworks.of("counting"), courseworks.of("counting").setup(Map.of()))
                .rules().stream()
                        .map(Rule::id)
                        .filter(id -> !List.of(skipped).contains(id))
                        .map(id -> "{\"id\": \"" + id + "\", \"status\": \"pass\"}")
                        .collect(Collectors.joining(","));
        String link = Played.find(
                "--send http://localhost(\\S+)", student.get("/seat").text("pre.copyable"));
        return visitor()
                .send(
                        "POST",
                        link,
                        Map.of(),
                        ("{\"game\": \"counting\", \"judged\": true, \"rules\": [" + rules + "]" + rest + "}")
                                .getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void theGridAndItsExportHaveEveryWeek() {
        teacher.act("/activities", "game", "hunt", "seed", "7", "size", "5", "title", "=Week 1");
        Tab first = openTheActivity();
        first.send("aa", "ce");
        teacher.replaceActivity(
                "game", "counting", "kind", "write", "due", "2001-01-31T17:00", "zone", "Europe/Berlin");
        set("game", "letters", "title", "done");
        openTheActivity().send("5");
        send("");

        Reply grid = teacher.browser().get(teacher.classPath() + "/activities");

        assertThat(csv("activities.csv"))
                .containsExactly(
                        "alias,label,done,'=Week 1,Write Count to Three,done (2)",
                        alias + ",,2,Done: 2 tries,\"Done: 6 of 6, late\",Started");
        assertThat(grid.attribute("#term td a", "href")).isEqualTo("/runs/" + first.runId());
        assertThat(student.get("/seat").html().select(".standing").eachText())
                .containsExactly("Started", "Done: 6 of 6, late", "Done: 2 tries");
        assertThat(student.get("/").text("#class-panel"))
                .contains("Due Wed 31 Jan 2001, 17:00 CET")
                .doesNotContain("Week 1");
        assertThat(teacher.browser()
                        .get(grid.attribute("#term thead a", "href"))
                        .text("td.progress"))
                .startsWith("Done: Beat the troll in 2 tries");
    }

    @Test
    void defaultTitlesTellActivitiesApart() {
        String first = set("game", "birds", "kind", "write", "stage", "3");
        set("game", "birds", "kind", "write", "stage", "4");
        set("game", "hunt", "kind", "write");
        set("game", "hunt", "size", "5", "seed", "7");
        set("game", "hunt", "size", "5", "seed", "8");
        teacher.browser().post(first + "/close");

        assertThat(teacher.browser()
                        .get(teacher.classPath() + "/activities")
                        .html()
                        .select("#term thead a")
                        .eachText())
                .containsExactly(
                        "Write Birds in a Tree, stage 3",
                        "Write Birds in a Tree, stage 4",
                        "Write The Troll's Treasure",
                        "Play The Troll's Treasure, 5 by 5",
                        "Play The Troll's Treasure, 5 by 5 (2)");
        assertThat(student.get("/seat").text(".tasks")).containsOnlyOnce("stage 4");
    }

    @Test
    void neitherUndoingNorDeletingRunsChangesAResult() {
        setTheHunt();
        Tab older = openTheActivity();
        older.send("aa");
        student.open("/play/hunt?seed=7&size=5&new").send("aa", "ab", "ce");

        older.undo();
        older.send("ce");
        student.post("/delete-runs");
        assertThat(csv("results.csv").get(1)).contains(",done,Beat the troll in 3 tries");
        openTheActivity().send("ce");

        assertThat(cells()).isEqualTo("1,\"Done: 3 tries, with a head start\"");
    }

    @Test
    void aClosedActivityTakesNothingUntilItIsOpenedAndDeletingItTakesItsResults() {
        String path = setTheHunt();
        int results = rowsIn("results");
        assertThat(teacher.browser()
                        .follow(teacher.browser().post(path + "/close"))
                        .notice())
                .contains("closed");
        student.open("/play/hunt?seed=7&size=5").send("ce");
        assertThat(cells()).isEqualTo("0,");

        teacher.browser().post(path + "/open");
        openTheActivity().send("aa", "ce");
        assertThat(cells()).isEqualTo("1,\"Done: 2 tries, with a head start\"");

        teacher.browser().post(path + "/delete");
        assertThat(teacher.browser().post(path + "/delete").status()).isEqualTo(303);
        assertThat(rowsIn("results")).isEqualTo(results);
    }

    @Test
    void mendingAWordingKeepsProgressAndItsLastStepCanBeReloaded() {
        String path = setTheHunt();
        Tab begun = openTheActivity();
        begun.send("aa");

        Reply posted =
                teacher.browser().submit(teacher.browser().get(path), "#activity-form", "messages", "dig-prompt = Wo?");
        teacher.browser().follow(posted);
        Reply lastStep = teacher.browser().follow(posted);
        assertThat(lastStep.text("h1")).contains("nothing is changed yet");
        assertThat(teacher.table().has(".own-wording")).isFalse();
        teacher.browser().submit(lastStep, "#activity-form");

        assertThat(teacher.table().has(".own-wording")).isTrue();
        assertThat(openTheActivity().runId()).isEqualTo(begun.runId());
        begun.send("ce");
        assertThat(cells()).isEqualTo("1,Done: 2 tries");
    }

    @Test
    void anotherGameAsksFirstAndTheOldResultsStay() {
        String path = setTheHunt();
        openTheActivity().send("ce");

        Reply asked = edit(path, "size", "6");
        assertThat(asked.text("#another")).contains("another game", "5 by 5", "6 by 6");
        assertThat(cells()).isEqualTo("1,Done: 1 try");
        teacher.browser().submit(asked, "#activity-form");
        teacher.browser().submit(asked, "#activity-form");

        assertThat(cells()).isEqualTo("1,Done: 1 try,");
        assertThat(student.get("/").attribute("#activity", "href")).contains("size=6x6");
    }

    @Test
    void theBestReportStaysBesideTheLatest() {
        set("game", "counting", "kind", "write");
        send("", "text");
        assertThat(teacher.table().text("td.progress")).isEqualTo("5 of 6 rules hold; left out: text");
        assertThat(csv("results.csv").get(1)).contains(",counting,", ",reported,");

        send("");
        send(", \"findings\": [{\"kind\": \"build\"}]");

        assertThat(teacher.table().text("td.progress")).isEqualTo("Done: 6 of 6 rules hold");
        assertThat(teacher.browser().get(teacher.pageOf(alias)).text("#finding"))
                .containsSubsequence("Best report", "6 of 6", "Latest report", "Does not compile");
    }

    @Test
    void aPasteCountsAndTheTeacherSeesItsFinding() {
        set("game", "letters", "kind", "write", "title", "Week 3");
        String game = student.postForm("/transcript/letters?seed=1", false, "m\nz\n")
                .body()
                .replace("Turn 2", "Turn 5");

        Reply verdict = student.post(student.get("/").attribute("a.paste", "href"), "output", game);

        assertThat(verdict.text("#sent")).startsWith("This went to your class, for \"Week 3\". It breaks a rule");
        assertThat(teacher.table().text("td.progress")).endsWith("stuck on turns, by paste");
        assertThat(teacher.browser().get(teacher.pageOf(alias)).text("#finding"))
                .contains("prints \"Turn 5. Your guess?\"", "The program prints");
        assertThat(student.post("/check/letters", "output", game, "clue", "off").text("#sent"))
                .startsWith("This was not counted")
                .contains("judged as \"Guess My Letter, without the clue\"");
        assertThat(visitor().post("/check/letters", "output", game).has("#sent"))
                .isFalse();
    }

    @Test
    void theCardAndEveryCommandAreTheStudentsOwn() {
        Reply blank = teacher.table();
        teacher.browser().submit(blank, "form:has([name=game][value=hunt])", "kind", "write");
        teacher.browser().submit(blank, "form:has([name=game][value=hunt])", "kind", "write");
        student.get("/learn/hunt/starter.java");

        assertThat(teacher.table().html().select("#activities li")).hasSize(1);
        assertThat(student.get("/").attribute(".card:contains(Troll) .primary", "href"))
                .isEqualTo("/learn/hunt");
        assertThat(List.of(
                        student.get("/").text("#send-command"),
                        student.get("/learn/hunt").text("#check-command")))
                .allMatch(command -> command.startsWith("java -jar arcade-check.jar hunt Hunt.java --send http"));
        assertThat(student.follow(student.post("/seat/language", "ending", "py"))
                        .text("#send-command"))
                .contains("hunt.py");
    }

    @Test
    void oneSeedForAllIsOnePuzzle() {
        teacher.browser().submit(teacher.table(), "form:has([name=game][value=hunt])");

        assertThat(student.get("/").attribute("#activity", "href")).contains("size=14x14", "repeats=block");
    }

    @Test
    void aNewClassCopiesTheActivitiesWithoutStudentsOrDates() {
        set("game", "hunt", "title", "Week 1", "due", "2030-01-31T17:00");
        Teacher next = new Teacher(
                teacher.browser(),
                teacher.browser()
                        .post("/teacher/classes", "name", "Next", "copy", teacher.code())
                        .header("Location"));

        assertThat(next.table().text("#activities"))
                .contains("Week 1 Not open yet")
                .doesNotContain("2030");
        assertThat(next.table().text("#count")).startsWith("0 students");
        assertThat(next.seat(visitor()).has(".tasks")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"due, Friday, due must be", "zone, Mars/Base, zone must be", "title, 'a\nb', title must be"})
    void aWrongValueIsNamedAndSetsNothing(String field, String value, String message) {
        Reply refused = teacher.browser()
                .submit(teacher.table(), "form:has([name=game][value=birds])", "due", "2030-01-31T17:00", field, value);

        assertThat(refused.notice()).startsWith(message);
        assertThat(teacher.table().has("#activities")).isFalse();
    }

    @Test
    void onlyTheTeacherIsToldWhoseAReplayIsAndARemovedStudentIsToldWhy() {
        setTheHunt();
        Tab tab = openTheActivity();
        tab.send("aa");

        assertThat(teacher.browser().get("/runs/" + tab.runId()).text("#whose")).contains(alias, "Back to the class");
        assertThat(visitor().get("/runs/" + tab.runId()).body()).doesNotContain(alias);

        assertThat(teacher.browser()
                        .follow(teacher.browser().post(teacher.pageOf(alias) + "/remove"))
                        .notice())
                .contains("removed");
        assertThat(student.get("/seat").text("main"))
                .contains("your teacher has removed it", "The code from your teacher");
    }
}
