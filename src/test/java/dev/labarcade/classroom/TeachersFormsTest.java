package dev.labarcade.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests that each of the teacher's forms can safely be sent twice, and changes only what it is meant to change. */
class TeachersFormsTest extends WebTest {

    private Teacher teacher;
    private Visitor browser;
    private String studentPage;

    @BeforeEach
    void aStudentHasJoined() {
        teacher = Teacher.withClass(visitor(), "Forms");
        browser = teacher.browser();
        studentPage = teacher.pageOf(teacher.seat(visitor()).text("#alias"));
    }

    @Test
    void aFormMakesOneClassAndAFreshFormAnotherOfTheSameName() {
        Reply page = browser.get("/teacher");
        int before = rowsIn("classes");

        List<String> made = Programs.atOnce(
                4, i -> browser.submit(page, "main form", "name", "Twice").header("Location"));
        assertThat(Set.copyOf(made)).hasSize(1);
        assertThat(rowsIn("classes")).isEqualTo(before + 1);

        browser.submit(browser.get("/teacher"), "main form", "name", "Twice");
        assertThat(rowsIn("classes")).isEqualTo(before + 2);
    }

    @Test
    void removingDeletingAndSigningOutEndTheSameWayTheSecondTime() {
        Map<String, String> cookies = Map.copyOf(browser.cookies());
        for (String path : List.of(studentPage + "/remove", teacher.classPath() + "/delete", "/teacher/logout")) {
            String first = browser.post(path).header("Location");
            browser.cookies().putAll(cookies);
            assertThat(browser.post(path).header("Location"))
                    .as(path)
                    .isNotNull()
                    .isEqualTo(first);
        }
    }

    @Test
    void reloadingANewReturnCodeShowsItAgainAndNeverKillsALaterOne() {
        String form = "form:has(#reissue)";
        Reply page = browser.get(studentPage);
        Reply issued = browser.submit(page, form);
        assertThat(browser.submit(page, form).text("#return-code")).isEqualTo(issued.text("#return-code"));

        String later = browser.submit(issued, form).text("#return-code");
        assertThat(later).isNotEqualTo(issued.text("#return-code"));
        assertThat(browser.submit(page, form).notice()).contains("has been issued since");
        assertThat(visitor().post("/return", "code", later).status()).isEqualTo(303);
    }

    @Test
    void changingOneOptionOfAnActivityKeepsItsSeed() {
        teacher.act("/activities", "game", "hunt", "seed", "7");

        Reply after = browser.follow(browser.submit(
                browser.get(teacher.table().attribute("#activities .button", "href")),
                "#activity-form",
                "treasures",
                "2"));

        assertThat(after.text("#another"))
                .endsWith(
                        "It would be: Play The Troll's Treasure, 14 by 14, 2 treasures, seed 7. If anyone has a result, the old activity is closed and keeps it, and the new one opens beside it.");
    }

    @Test
    void everyWayBackToTheTableKeepsItsOrder() {
        String sorted = teacher.classPath() + "?sort=hand&reversed";
        Reply table = browser.get(sorted);
        Reply student = browser.get(table.attribute("tbody th a", "href"));

        for (String form : List.of("form:has(#lock)", "form:has([name=game])", "tbody form")) {
            assertThat(browser.submit(table, form).header("Location")).as(form).startsWith(sorted);
        }
        for (Reply page : List.of(student, browser.get(table.attribute("#projector", "href")))) {
            assertThat(page.attribute("a:containsOwn(Back to)", "href")).isEqualTo(sorted);
        }
        assertThat(browser.submit(student, "form:has(#remove)").header("Location"))
                .isEqualTo(sorted + "&notice=removed");
    }

    @Test
    void aWrongValueStaysOnItsFormAndChangesNothing() {
        teacher.act("/activities", "game", "birds", "seed", "7");

        Reply page = browser.submit(teacher.table(), "form:has([name=game][value=hunt])", "size", "3", "seeds", "each");

        assertThat(page.status()).isEqualTo(400);
        assertThat(page.attribute("details[open] [name=size]", "value")).isEqualTo("3");
        assertThat(page.text("details[open] label:has([name=size]) small")).startsWith("size must be from 5x5");
        assertThat(page.attribute("details[open] [name=seeds] [selected]", "value"))
                .isEqualTo("each");
        assertThat(teacher.table().text("main")).contains("Birds in a Tree. Seed 7");
        assertThat(browser.post("/teacher/classes", "name", "x".repeat(61)).attribute("[name=name]", "value"))
                .hasSize(61);
    }
}
