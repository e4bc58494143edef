package dev.labarcade.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests that the teacher's chosen activity and sort order are kept when they go back to the class or sign in again. */
class TeachersPlaceTest extends WebTest {

    private static final String BACK = "a:containsOwn(Back to)";

    private Teacher teacher;
    private Visitor browser;
    private String place;

    @BeforeEach
    void chooseTheEarlierOfTwoActivities() {
        teacher = Teacher.withClass(visitor(), "Place");
        browser = teacher.browser();
        teacher.act("/activities", "game", "hunt", "seed", "7", "size", "5");
        place = teacher.act("/activities", "game", "birds").attribute("#activities .title", "href") + "&sort=hand";
    }

    @Test
    void theGridAndEveryStepOfAnEditLeadBack() {
        Reply table = browser.get(place);
        Reply grid = browser.get(table.attribute("#grid", "href"));
        Reply edit = browser.get(table.attribute("#activities li:last-child a.button", "href"));
        Reply wrong = browser.submit(edit, "#activity-form", "due", "Friday");
        Reply lastStep = browser.follow(browser.submit(wrong, "#activity-form", "due", "", "stage", "4"));

        for (Reply page : List.of(grid, edit, wrong, lastStep)) {
            assertThat(page.attribute(BACK, "href")).isEqualTo(place);
        }
        assertThat(lastStep.attribute("a:containsOwn(Cancel)", "href")).isEqualTo(place);
        assertThat(browser.submit(lastStep, "#activity-form").header("Location"))
                .isEqualTo(place + "&notice=saved");
        assertThat(browser.submit(edit, "form:has(#delete-activity)").header("Location"))
                .isEqualTo(place + "&notice=deleted");
    }

    @Test
    void aReplayLeadsBackToTheTableOrTheGridThatItWasOpenedFrom() {
        Visitor student = visitor();
        teacher.seat(student);
        Tab tab = student.open("/play/hunt?seed=7&size=5");
        tab.send("aa");
        String studentPage = browser.get(place).attribute("tbody th a", "href");
        String grid = browser.get(place).attribute("#grid", "href");

        Map.of(place + "&notice=saved", place, studentPage, place, grid, grid, "/", teacher.classPath())
                .forEach((from, back) -> assertThat(browser.with("Referer", "http://localhost" + from)
                                .get("/runs/" + tab.runId())
                                .attribute(BACK, "href"))
                        .as(from)
                        .isEqualTo(back));
    }

    @Test
    void signingInLeadsToThePageThatWasAskedForEvenAfterAWrongKey() {
        Visitor other = visitor();
        Reply wrong = other.submit(other.follow(other.get(place)), "main form", "key", "wrong");

        assertThat(other.submit(wrong, "main form", "key", Teacher.KEY).header("Location"))
                .isEqualTo(place);
    }

    @Test
    void signingInAfterARefusedFormLeadsToThePageOfThatForm() {
        Visitor other = visitor().with("Referer", "http://localhost" + place);
        Reply signIn = other.get(other.post(teacher.classPath() + "/lock").attribute("#notice a", "href"));

        assertThat(other.submit(signIn, "main form", "key", Teacher.KEY).header("Location"))
                .isEqualTo(place);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://example.org/teacher/x",
                "//example.org",
                "/\\example.org",
                "/teacher/../..//example.org",
                "/teacher/x\r\nA: b",
                "/play/birds",
                ""
            })
    void signingInLeadsOnlyToTheTeachersPages(String then) {
        assertThat(visitor()
                        .post("/teacher/login", "key", Teacher.KEY, "then", then)
                        .header("Location"))
                .isEqualTo("/teacher");
    }
}
