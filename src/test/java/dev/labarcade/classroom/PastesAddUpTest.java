package dev.labarcade.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.judge.Judge;
import dev.labarcade.support.Played;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

/** Tests that a student who cannot run the checker can complete an activity by pasting the output of several games. */
@Tag("storage")
class PastesAddUpTest extends WebTest {

    private Teacher teacher;
    private Visitor student;

    private void set(String game, String options, String... more) {
        teacher = Teacher.withClass(visitor(), "Lab B");
        student = visitor();
        teacher.seat(student);
        List<String> fields = new ArrayList<>(List.of("game", game, "kind", "write", "title", "Week 1"));
        Visitor.fields(options).forEach((name, value) -> fields.addAll(List.of(name, value)));
        fields.addAll(List.of(more));
        teacher.act("/activities", fields.toArray(String[]::new));
    }

    /** Pastes into the form that the student's own page leads to. */
    private Reply paste(String output) {
        Reply form = student.get(student.get("/seat").attribute("a.paste", "href"));
        return student.submit(form, "form.paste", "output", output);
    }

    private String played(String game, String options, int seed, String commands) {
        Setup setup = courseworks.of(game).setup(Visitor.fields(options)).withSeed(seed);
        return "./game seed=" + seed + "\n"
                + Run.ofLines(setup, List.of(commands.split(" "))).transcript(true);
    }

    private String counting(String commands) {
        return played("counting", "", 1, commands);
    }

    private String doneInTheGrid() {
        return teacher.browser().get(teacher.classPath() + "/activities").text("#term thead small");
    }

    private String progress() {
        return teacher.table().text("td.progress");
    }

    @Test
    void twoPastesThatEachShowAPartMakeAStudentDoneByPaste() {
        set("counting", "");

        assertThat(paste(counting("n n n")).text("#sent")).endsWith("paste more games that show: refusal.");
        assertThat(teacher.table().text("#done")).isEqualTo("0 of 1 done");
        assertThat(doneInTheGrid()).isEqualTo("0 done");
        Reply second = paste(counting("x"));

        assertThat(second.text("#sent")).endsWith("so you are done.");
        assertThat(second.text("#activity-note")).contains("Done: 4 of 4, by paste");
        assertThat(progress()).isEqualTo("Done: 4 of 4 rules hold, by paste");
        assertThat(doneInTheGrid()).isEqualTo("1 done");
    }

    @Test
    void aPasteThatFailsMakesTheOthersCountForNothing() {
        set("counting", "");
        paste(counting("x"));

        assertThat(paste(counting("n n n").replace("makes 2", "makes 7")).text("#sent"))
                .contains("breaks a rule");
        paste(counting("n n n"));

        assertThat(teacher.table().text("#done")).isEqualTo("0 of 1 done");
        paste(counting("x"));
        assertThat(teacher.table().text("#done")).isEqualTo("1 of 1 done");
    }

    @Test
    void aReportThatBreaksNoRuleLeavesThePastesToAddUp() {
        set("counting", "");
        paste(counting("x"));

        sendReport("unknown");

        assertThat(paste(counting("n n n")).text("#sent")).endsWith("so you are done.");
    }

    @Test
    void aPassWithTheCheckerReplacesDoneByPasteForGood() {
        set("counting", "");
        paste(counting("x n n n"));

        sendReport("pass");
        paste(counting("n"));

        assertThat(progress()).isEqualTo("Done: 6 of 6 rules hold");
    }

    /** Sends a report from the checker in which every rule has this status. */
    private void sendReport(String status) {
        Coursework counting = courseworks.of("counting");
        List<Map<String, String>> rules = new Judge(counting, counting.setup(Map.of()))
                .rules().stream()
                        .map(rule -> Map.of("id", rule.id(), "status", status))
                        .toList();
        byte[] json = JsonMapper.shared().writeValueAsBytes(Map.of("game", "counting", "judged", true, "rules", rules));
        String link = Played.find(
                "--send http://localhost(\\S+)", student.get("/seat").text("#send-command"));
        assertThat(visitor()
                        .send("POST", link, Map.of("Content-Type", "application/json"), json)
                        .status())
                .isEqualTo(200);
    }

    @Test
    void aRuleThatTheTeacherLeftOutIsNeitherNeededNorHeldAgainstThePaste() {
        set("counting", "", "skip", "refusal", "skip", "text");

        Reply verdict = paste(counting("n n n").replace("makes 2.", "makes  2"));

        assertThat(verdict.attribute("#verdict", "data-verdict")).isEqualTo("pass");
        assertThat(progress()).isEqualTo("Done: 2 of 2 rules hold, by paste");
    }

    @Test
    void noPasteMakesAStudentDoneIfOnlyRulesAboutInputCount() {
        set("counting", "", "skip", "opening,count,refusal,text");

        assertThat(paste(counting("x n n n")).text("#sent")).contains("Only the checker");
        assertThat(teacher.table().text("#done")).isEqualTo("0 of 1 done");
    }

    @Test
    void aSessionOfAnotherStageIsNotCountedAndIsToldWhy() {
        set("birds", "stage=3");

        Reply verdict = paste("$ ./birds stage=1\n"
                + student.get("/learn/birds/opening.txt?stage=1").body());

        assertThat(verdict.text("#sent"))
                .isEqualTo(
                        "This was not counted for \"Week 1\", because it was judged as \"Birds in a Tree, stage 1\", and your class is to write \"Birds in a Tree, stage 3\".");
        assertThat(progress()).isEqualTo("No report yet");
    }

    @Test
    void stage8NeedsAPasteWithTheCatSwitchedOn() {
        set("birds", "stage=8");
        String commands = "x " + "n ".repeat(20) + "q";

        assertThat(paste(played("birds", "stage=8", 7, commands)).text("#sent")).endsWith("show: cat.");
        assertThat(paste(played("birds", "stage=8&cat=on", 7, commands).replace("seed=7", "seed=7 cat=on"))
                        .text("#sent"))
                .endsWith("so you are done.");
    }

    /**
     * Each session is a seed followed by the commands that the paste page's hints ask for. WALK stands for the commands
     * that visit every treasure.
     */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            birds    |              | 7: x n n n n n n n n n n n n n n n n n n n n c n n n q
            birds    | stage=1      | 7: q
            birds    | stage=3      | 7: q
            birds    | stage=5      | 7: x n q
            birds    | stage=7      | 7: x n n n n n n n n n n n n n n n n n n n n q
            hunt     |              | 7: 4 5 zz ab aa aa ce; 7: q
            hunt     | treasures=2  | 7: 4 5 zz ab aa aa WALK; 7: q
            explorer |              | 1: n e s w x q; 1: n n n n n n n n n n n q; 1: e s s n s q; 1: WALK q
            explorer | world=random | 7: w w w s s s s s s q; 7: n e s w x q; 69: n n n n n n n n n n n q; 69: WALK q
            letters  |              | 1: a z 0 9 % abc p maybe yes u n; 1: a a a a a a a a a a a a a a a a a a a a a a a a a a p n
            """)
    void aRightProgramIsDoneByFollowingTheHints(String game, String options, String sessions) {
        String chosen = Objects.toString(options, "");
        set(game, chosen);
        Coursework coursework = courseworks.of(game);
        String walk = coursework.examplesFor(coursework.setup(Visitor.fields(chosen))).stream()
                .filter(example -> example.name().matches("all-five|whole-game"))
                .map(example -> String.join(" ", example.lines()).replaceAll(" q$", ""))
                .findFirst()
                .orElse("");

        String answer = "";
        for (String session : sessions.replace("WALK", walk).split("; ", -1)) {
            String[] seedAndCommands = session.split(": ", 2);
            answer = paste(played(game, chosen, Integer.parseInt(seedAndCommands[0]), seedAndCommands[1]))
                    .text("#sent");
        }

        assertThat(answer).endsWith("so you are done.");
    }
}
