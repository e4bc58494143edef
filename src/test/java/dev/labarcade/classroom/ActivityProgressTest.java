package dev.labarcade.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Tests what the class table and the projector say about a class's progress on an activity. */
@Tag("storage")
class ActivityProgressTest extends WebTest {

    private Teacher teacher;
    private Visitor student;

    @BeforeEach
    void seatAStudent() {
        teacher = Teacher.withClass(visitor(), "Lab A");
        student = visitor();
        teacher.seat(student);
    }

    private static Tab openActivity(Visitor who) {
        return who.open(who.get("/").attribute("#activity", "href"));
    }

    private String progress() {
        return teacher.table().text("td.progress");
    }

    @Test
    void aWinCountsForItsOwnActivityWhateverIsPlayedAfterIt() {
        teacher.act("/activities", "game", "hunt", "seed", "7", "size", "5");
        assertThat(teacher.table().text("#done")).isEqualTo("0 of 1 done");

        openActivity(student).send("aa", "ce");
        student.open("/play/birds").send("n");
        student.open("/play/hunt?seed=7&size=5").send("ce");
        assertThat(progress()).isEqualTo("Done: Beat the troll in 2 tries (ended)");
        assertThat(teacher.table().text("#done")).isEqualTo("1 of 1 done");

        teacher.replaceActivity("game", "hunt", "seed", "8");
        assertThat(progress()).isEqualTo("Not started");
        assertThat(teacher.table().text("#done")).isEqualTo("0 of 1 done");
    }

    @Test
    void neitherGivingUpNorARunContinuedFromAReplayIsDone() {
        teacher.act("/activities", "game", "hunt", "seed", "7", "size", "5");
        Tab friend = visitor().open("/play/hunt?seed=7&size=5");
        friend.send("aa", "ce");

        openActivity(student).send("q");
        assertThat(progress()).startsWith("Gave up");
        student.post("/runs/" + friend.runId() + "/fork");

        assertThat(progress()).contains("Beat the troll", "continued from a replay");
        assertThat(teacher.table().text("#done")).isEqualTo("0 of 1 done");
    }

    @Test
    void aLetterRoundThatWasWonStaysInTheResults() {
        teacher.act("/activities", "game", "letters", "seed", "1", "clue", "off", "seeds", "same", "title", "Letters");

        openActivity(student).send("m", "p", "y");

        assertThat(progress()).isEqualTo("Done: Round 2, turn 1 (round 1 took 2 turns)");
        assertThat(teacher.browser()
                        .get(teacher.classPath() + "/results.csv")
                        .body()
                        .lines()
                        .toList())
                .satisfiesExactly(
                        headings -> assertThat(headings)
                                .endsWith(",continued_from_replay,score,score_unit,par,activity,result,late"),
                        row -> assertThat(row).endsWith(",no,2,turns,5,Letters,Done: 2 turns,no"));
    }

    @Test
    void whereTheSeedDoesNothingTheMenusGameCountsFromThenOn() {
        student.open("/play/explorer?seed=3").send("e");
        teacher.act("/activities", "game", "explorer", "seed", "4");
        assertThat(progress()).isEqualTo("Not started");

        student.open("/play/explorer?seed=5").send("n");

        assertThat(progress()).isEqualTo("Found 0 of 5, at (0, 1)");
    }

    @Test
    void theProjectorShowsTheSpreadAgainstParAndNamesNobody() {
        teacher.act("/activities", "game", "hunt", "seed", "7", "size", "5");
        List<String> aliases = new ArrayList<>();
        for (String digs : List.of("ce", "aa ab ce", "aa ab ce", "aa ab ac ad ce")) {
            Visitor other = visitor();
            aliases.add(teacher.seat(other).text("#alias"));
            openActivity(other).send(digs.split(" "));
        }

        Reply projector = teacher.browser().get(teacher.classPath() + "/projector");

        assertThat(projector.text("#done")).isEqualTo("4 of 5 done");
        assertThat(projector.text("#spread")).isEqualTo("Under par 1 At par 2 2 over par 1");
        assertThat(projector.body()).doesNotContain(aliases);
    }

    @Test
    void aStageThatTakesNoCommandIsWrittenAndItsPagesSayWhatWasSet() {
        teacher.act(
                "/activities",
                "game",
                "birds",
                "stage",
                "3",
                "kind",
                "play",
                "instructions",
                "<b>First</b>\r\nthe tree");

        Reply menu = student.get("/");
        Reply assignment = student.get(menu.attribute("#activity", "href"));

        assertThat(menu.text("#activity")).isEqualTo("Write Birds in a Tree, stage 3");
        assertThat(menu.text(".tasks")).containsOnlyOnce("tage 3");
        assertThat(menu.html().selectFirst("#instructions").wholeText()).isEqualTo("<b>First</b>\nthe tree");
        assertThat(menu.text("#send-command"))
                .startsWith("java -jar arcade-check.jar birds birds.c stage=3 --send http://localhost/report/");
        assertThat(assignment.text("#task")).contains("stage 3");
        assertThat(assignment.text("#check-command")).isEqualTo(menu.text("#send-command"));
        assertThat(assignment.text("#rules")).doesNotContain("5a");
        assertThat(assignment.text("#hand")).isEqualTo("Raise hand");
    }

    @Test
    void instructionsThatAreTooLongStayInTheirForm() {
        String essay = "word ".repeat(300).strip();

        Reply refused =
                teacher.browser().post(teacher.classPath() + "/activities", "game", "hunt", "instructions", essay);

        assertThat(refused.status()).isEqualTo(400);
        assertThat(refused.notice()).contains("at most 1,000");
        assertThat(refused.text("details[open] [name=instructions]")).isEqualTo(essay);
    }
}
