package dev.labarcade.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Tests that the next person at a shared computer sees nothing of a student who has left it. */
@Tag("storage")
class SharedComputerTest extends WebTest {

    private Teacher teacher;
    private Visitor computer;
    private String returnCode;
    private Tab win;

    @BeforeEach
    void aStudentHasWon() {
        teacher = Teacher.withClass(visitor(), "Lab");
        computer = visitor();
        returnCode = teacher.seat(computer).text("#return-code");
        win = computer.open("/play/hunt?seed=7&size=5");
        win.send("aa", "ce");
    }

    private List<Integer> statusesOfTheWinAt(Visitor browser) {
        String replay = "/runs/" + win.runId();
        return Stream.of(
                        browser.get(replay),
                        browser.get(replay + "/transcript.txt"),
                        browser.get(replay + "/input.txt"),
                        browser.post(replay + "/fork", "step", "0"))
                .map(Reply::status)
                .toList();
    }

    @Test
    void theBrowserIsRefusedTheirRunsUntilTheyReturnHoweverManyComeAndGo() {
        computer.post("/leave");
        assertThat(computer.follow(computer.get(win.path())).notice()).contains("has left this computer");
        teacher.seat(computer);
        assertThat(statusesOfTheWinAt(computer)).containsOnly(403);
        computer.post("/leave");
        assertThat(statusesOfTheWinAt(computer)).containsOnly(403);
        assertThat(statusesOfTheWinAt(visitor())).containsExactly(200, 200, 200, 303);

        computer.post("/return", "code", returnCode);
        assertThat(statusesOfTheWinAt(computer)).containsExactly(200, 200, 200, 303);
    }

    @Test
    void leavingMarksTheBrowserEvenIfItsFirstAnswerIsLost() {
        Map<String, String> before = Map.copyOf(computer.cookies());
        computer.post("/leave");
        computer.cookies().clear();
        computer.cookies().putAll(before);
        computer.post("/leave");

        assertThat(statusesOfTheWinAt(computer)).containsOnly(403);
    }

    @Test
    void leavingLeavesEverySeatThatTheBrowserHeld() {
        Teacher.withClass(visitor(), "Other lab").seat(computer);
        computer.post("/leave");

        assertThat(statusesOfTheWinAt(computer)).containsOnly(403);
        teacher.seat(computer);
        assertThat(teacher.table().text("#count")).startsWith("2 students");
    }

    @Test
    void leavingFirstShowsTheReturnCodeAndAsks() {
        Reply question = computer.get(computer.get("/seat").attribute("#leave", "href"));
        assertThat(question.text("#return-code")).isEqualTo(returnCode);
        assertThat(computer.get("/seat").status()).isEqualTo(200);

        computer.submit(question, "form:has(#confirm-leave)");
        assertThat(computer.get("/seat").status()).isEqualTo(404);
        assertThat(computer.get("/leave").text("main"))
                .contains("nothing to leave")
                .doesNotContain(returnCode);
    }

    @Test
    void aBrowserThatCannotShowTheReturnCodeSaysSoAndLeavingLeadsBackToTheJoinPage() {
        Visitor other = visitor();
        other.post("/return", "code", returnCode);
        String join = "/join/" + teacher.code();

        Reply question = other.get(other.get(join).attribute("#leave", "href"));

        assertThat(question.text("main")).contains("cannot show");
        assertThat(other.submit(question, "form:has(#confirm-leave)").header("Location"))
                .isEqualTo(join);
    }

    @Test
    void anOpenPageLeadsToTheNewsThatTheClassIsDeleted() {
        String poll = win.reload().attribute("#seat-bar", "hx-get");
        teacher.act("/delete");

        assertThat(computer.get(computer.getByHtmx(poll).header("HX-Redirect")).notice())
                .startsWith("Your teacher has removed you from the class, or has deleted the class.");
    }

    @Test
    void leavingLowersTheHand() {
        computer.post("/seat/hand", "hand", "up");
        computer.post("/leave");

        assertThat(teacher.table().text("#count")).endsWith("0 hands up");
    }

    @Test
    void aMenuThatWasLeftOpenGetsNoPanelOfTheNextPerson() {
        String poll = computer.get("/").attribute("#class-panel", "hx-get");
        assertThat(computer.getByHtmx(poll).status()).isEqualTo(204);

        computer.post("/leave");
        teacher.seat(computer);

        assertThat(computer.getByHtmx(poll).status()).isEqualTo(404);
    }

    @Test
    void aRunContinuedFromAReplaySaysSoInTheTableAndTheExport() {
        Visitor copier = visitor();
        String alias = teacher.seat(copier).text("#alias");
        new Tab(copier, copier.follow(copier.post("/runs/" + win.runId() + "/fork", "step", "1"))).send("ce");

        assertThat(teacher.table().text("tbody tr:contains(continued from a replay) th"))
                .isEqualTo(alias);
        assertThat(teacher.browser()
                        .get(teacher.classPath() + "/results.csv")
                        .body()
                        .lines())
                .extracting(line -> line.contains(alias) + "," + line.split(",", -1)[12])
                .containsExactlyInAnyOrder("false,continued_from_replay", "false,no", "true,yes");
    }
}
