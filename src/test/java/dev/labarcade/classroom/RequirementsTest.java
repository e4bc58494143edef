package dev.labarcade.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.judge.Judge;
import dev.labarcade.support.Played;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

/** Tests the teacher's choice of a program's language, and of the rules and standards that count. */
@Tag("storage")
class RequirementsTest extends WebTest {

    private Teacher teacher;
    private Visitor student;

    @BeforeEach
    void seatAStudent() {
        teacher = Teacher.withClass(visitor(), "Lab B");
        student = visitor();
        teacher.seat(student);
    }

    private void setLettersInPython(String standards) {
        teacher.act(
                "/activities",
                "game",
                "letters",
                "kind",
                "write",
                "language",
                "py",
                "skip",
                "dice",
                "skip",
                "pseudocode",
                "standards",
                standards);
    }

    /** Sends a report in which these ids fail, and every other rule and standard holds. */
    private Reply send(String language, String... failing) {
        Coursework letters = courseworks.of("letters");
        List<Map<String, String>> rules = new ArrayList<>();
        for (Rule rule : new Judge(letters, letters.setup(Map.of())).rules()) {
            rules.add(Map.of("id", rule.id(), "status", List.of(failing).contains(rule.id()) ? "fail" : "pass"));
        }
        List<Map<String, String>> standards = new ArrayList<>();
        for (CodingStandard standard : letters.standards()) {
            standards.add(
                    Map.of("id", standard.id(), "status", List.of(failing).contains(standard.id()) ? "unmet" : "met"));
        }
        List<Map<String, String>> findings =
                List.of(failing).contains("dice") ? List.of(Map.of("kind", "dice", "rule", "dice")) : List.of();
        byte[] json = JsonMapper.shared()
                .writeValueAsBytes(Map.of(
                        "game",
                        "letters",
                        "judged",
                        true,
                        "language",
                        language,
                        "rules",
                        rules,
                        "standards",
                        standards,
                        "findings",
                        findings));
        String link = Played.find(
                "--send http://localhost(\\S+)", student.get("/seat").text("#send-command"));
        return visitor().send("POST", link, Map.of("Content-Type", "application/json"), json);
    }

    private String progress() {
        return teacher.table().text("td.progress");
    }

    @Test
    void thePageTheStarterAndBothCommandsFollowTheChoice() {
        setLettersInPython("advised");
        Reply seat = student.get("/seat");
        Reply page = student.get(seat.attribute("#activity", "href"));

        assertThat(seat.text("#activity")).isEqualTo("Write Guess My Letter, in Python");
        assertThat(seat.text("#send-command")).contains("letters letters.py --skip dice,pseudocode --send ");
        assertThat(seat.has("button[name=ending]")).isFalse();
        assertThat(page.text("#task")).contains("Write it in Python.").doesNotContain("pseudocode");
        assertThat(page.html().select("#rules code, #standards code").eachText())
                .contains("text", "header")
                .doesNotContain("dice", "pseudocode");
        assertThat(page.text("#reference")).contains("own random numbers").doesNotContain("and not rand()");
        assertThat(page.text("#starters")).isEqualTo("Python");
        assertThat(student.get(page.attribute("#starters a", "href")).body())
                .contains("# Student id:")
                .doesNotContain("Pseudocode");
        assertThat(page.text("#check-command")).isEqualTo(seat.text("#send-command"));
        assertThat(teacher.table().text(".grade-command"))
                .isEqualTo(
                        "java -jar arcade-check.jar grade letters submissions.zip --out marks --skip dice,pseudocode --language py");
    }

    @Test
    void aStudentWhoTypesThePlainAddressGetsTheirClasssChoiceAndOthersGetNone() {
        setLettersInPython("advised");

        assertThat(student.get("/learn/letters").text("#starters")).isEqualTo("Python");
        assertThat(visitor().get("/learn/letters").html().select("#starters a").eachText())
                .containsExactly("C", "C++", "Java", "Python");
    }

    @Test
    void aRuleThatIsLeftOutNeitherHoldsAStudentBackNorHidesTheNextOne() {
        setLettersInPython("advised");

        send("py", "dice", "text");
        assertThat(progress()).isEqualTo("13 of 14 rules hold; stuck on text");
        send("py", "dice", "no-globals");
        assertThat(progress()).isEqualTo("Done: 14 of 14 rules hold");
    }

    @Test
    void standardsHoldAStudentBackOnlyIfTheyAreNeededAndCount() {
        setLettersInPython("needed");

        send("py", "no-globals");
        assertThat(progress()).isEqualTo("17 of 18 rules hold; stuck on no-globals");
        send("py", "pseudocode");
        assertThat(progress()).startsWith("Done");
    }

    @Test
    void aProgramInAnotherLanguageIsRefusedWithTheReason() {
        setLettersInPython("advised");

        Reply answer = send("c");

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.body()).contains("to write this in Python");
        assertThat(send("").body()).contains("in Python", "names no language");
        assertThat(progress()).isEqualTo("No report yet");
    }

    @Test
    void askingForLessKeepsTheActivityAndThoseWhoAreDone() {
        setLettersInPython("needed");
        send("py");
        Visitor browser = teacher.browser();
        Reply form = browser.get(teacher.table().attribute("#activities a:containsOwn(Edit)", "href"));

        browser.submit(form, "#activity-form", "language", "", "standards", "advised");

        assertThat(teacher.table().html().select("#activities .title").eachText())
                .containsExactly("Write Guess My Letter");
        assertThat(progress()).startsWith("Done");
    }

    @Test
    void editingKeepsTheChoiceAndChangingItAsksFirst() {
        setLettersInPython("needed");
        send("py");
        Visitor browser = teacher.browser();
        String edit = teacher.table().attribute("#activities a:containsOwn(Edit)", "href");

        browser.follow(browser.submit(browser.get(edit), "#activity-form", "title", "Week 1"));
        assertThat(teacher.table().text("#activities"))
                .contains("Week 1", "in Python, without dice or pseudocode, meeting the standards");
        assertThat(progress()).startsWith("Done");

        Reply question = browser.follow(browser.submit(browser.get(edit), "#activity-form", "language", "java"));
        assertThat(question.text("#another"))
                .contains("in Python, without dice", "in Java, without dice or pseudocode");
    }

    @ParameterizedTest
    @CsvSource({"skip, nonsense, nonsense", "skip, 'title,tree,text', every rule", "language, rust, rust"})
    void aWrongChoiceIsRefusedAndSetsNothing(String field, String value, String named) {
        Reply answer = teacher.browser()
                .post(teacher.classPath() + "/activities", "game", "birds", "stage", "1", field, value);

        assertThat(answer.status()).isEqualTo(400);
        assertThat(answer.notice()).contains(named);
        assertThat(teacher.table().has("#activities")).isFalse();
    }
}
