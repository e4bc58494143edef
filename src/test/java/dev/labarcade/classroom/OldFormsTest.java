package dev.labarcade.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Tests that a repeated or outdated form neither restores anything that was deleted nor overwrites a newer edit. */
@Tag("storage")
class OldFormsTest extends WebTest {

    private static final String NEW_HUNT = "form:has([name=game][value=hunt])";
    private static final String EDIT = "#activity-form";

    private Teacher teacher;
    private Visitor browser;

    @BeforeEach
    void signIn() {
        teacher = Teacher.withClass(visitor(), "Old forms");
        browser = teacher.browser();
    }

    /** Sets a hunt, and returns the path of its form. */
    private String setAHunt() {
        return teacher.act("/activities", "game", "hunt", "title", "First").attribute("#activities .button", "href");
    }

    private List<String> titles() {
        return teacher.table().html().select("#activities .title").eachText();
    }

    @Test
    void aRevokedKeyAndItsSignInStayDead() {
        Reply staff = browser.get("/teacher/staff");
        String key =
                browser.submit(staff, "form:has(#issue)", "name", "Revoked").text("#key");
        Visitor colleague = visitor();
        colleague.follow(colleague.post("/teacher/login", "key", key));
        browser.submit(browser.get("/teacher/staff"), "details:contains(Revoked) form[action$=revoke]");

        Reply reloaded = browser.submit(staff, "form:has(#issue)", "name", "Revoked");

        assertThat(colleague.get("/teacher").status()).isEqualTo(303);
        assertThat(visitor().post("/teacher/login", "key", key).status()).isEqualTo(403);
        assertThat(reloaded.has("#key, summary:contains(Revoked)")).isFalse();
        assertThat(reloaded.notice()).contains("has been revoked");
        assertThat(browser.submit(reloaded, "form:has(#issue)").text("#key")).isNotEqualTo(key);
        assertThat(colleague.get("/teacher").status()).isEqualTo(303);
    }

    @Test
    void aReplacedKeyStaysDead() {
        String form = "details:contains(Replaced) form[action$=key]";
        Reply staff = browser.post("/teacher/staff", "name", "Replaced");
        Reply second = browser.submit(staff, form);
        Reply third = browser.submit(second, form);

        browser.submit(third, form, "once", staff.attribute("[name=once]", "value"));

        assertThat(visitor().post("/teacher/login", "key", second.text("#key")).status())
                .isEqualTo(403);
        assertThat(visitor().post("/teacher/login", "key", third.text("#key")).status())
                .isEqualTo(303);
    }

    @Test
    void aReplacedReturnCodeStaysDead() {
        String form = "form:has(#reissue)";
        Reply page = browser.get(teacher.pageOf(teacher.seat(visitor()).text("#alias")));
        Reply second = browser.submit(page, form);
        Reply third = browser.submit(second, form);

        browser.submit(third, form, "once", page.attribute("[name=once]", "value"));

        assertThat(visitor()
                        .post("/return", "code", second.text("#return-code"))
                        .status())
                .isEqualTo(404);
    }

    @Test
    void aFormThatDoesNotSayWhatItReplacesIsRefused() {
        Reply staff = browser.post("/teacher/staff", "name", "Kept");
        Reply seat = teacher.seat(visitor());

        Reply newKey = browser.post(staff.attribute("details:contains(Kept) form[action$=key]", "action"));
        Reply newCode = browser.post(teacher.pageOf(seat.text("#alias")) + "/return-code");

        assertThat(List.of(newKey.status(), newCode.status())).containsOnly(400);
        assertThat(newKey.notice()).contains("which key it replaces");
        assertThat(newCode.notice()).contains("which return code it replaces");
        assertThat(visitor().post("/teacher/login", "key", staff.text("#key")).status())
                .isEqualTo(303);
        assertThat(visitor().post("/return", "code", seat.text("#return-code")).status())
                .isEqualTo(303);
    }

    @Test
    void aDeletedClassStaysDeleted() {
        Reply list = browser.get("/teacher");
        browser.post(browser.submit(list, "main form", "name", "Gone").header("Location") + "/delete");
        int classes = rowsIn("classes");

        Reply again = browser.submit(list, "main form", "name", "Gone");

        assertThat(rowsIn("classes")).isEqualTo(classes);
        assertThat(again.notice()).contains("has been deleted");
        assertThat(browser.follow(browser.submit(again, "main form")).text("h1"))
                .isEqualTo("Gone");
    }

    @Test
    void theDeletedActivitiesOfACopiedClassStayDeleted() {
        setAHunt();
        Reply list = browser.get("/teacher");
        Reply copy = browser.follow(browser.submit(list, "main form", "name", "Copy", "copy", teacher.code()));
        browser.post(copy.attribute("#activities .button", "href") + "/delete");

        Reply again = browser.follow(browser.submit(list, "main form", "name", "Copy", "copy", teacher.code()));

        assertThat(again.text("#code")).isEqualTo(copy.text("#code"));
        assertThat(again.has("#activities li")).isFalse();
    }

    @Test
    void aRemovedHelperStaysOut() {
        browser.post("/teacher/staff", "name", "Dropped");
        Reply page = teacher.table();
        String id = page.attribute("#helpers label:contains(Dropped) input", "value");
        browser.submit(page, "#helpers", "helper", id);
        assertThat(browser.follow(browser.submit(page, "#helpers", "helper", id))
                        .notice())
                .isEqualTo("The helpers are saved.");
        teacher.act("/helpers");

        Reply again = browser.follow(browser.submit(page, "#helpers", "helper", id));

        assertThat(again.has("#helpers [checked]")).isFalse();
        assertThat(again.notice()).contains("nothing was changed");
    }

    @Test
    void anOlderTabDoesNotLetARemovedHelperBackIn() {
        browser.post("/teacher/staff", "name", "Left");
        String id = teacher.table().attribute("#helpers label:contains(Left) input", "value");
        teacher.act("/helpers", "helper", id);
        Reply olderTab = teacher.table();
        teacher.act("/helpers");

        Reply saved = browser.follow(browser.submit(olderTab, "#helpers", "helper", id));

        assertThat(saved.has("#helpers [checked]")).isFalse();
        assertThat(saved.notice()).contains("nothing was changed");
    }

    @Test
    void settingAnActivityAgainKeepsItsSeedAndNeitherOpensNorRestoresIt() {
        Reply blank = teacher.table();
        Reply set = browser.follow(browser.submit(blank, NEW_HUNT));
        String path = set.attribute("#activities .button", "href");
        Reply twice = browser.follow(browser.submit(blank, NEW_HUNT));
        assertThat(twice.text("#activities")).isEqualTo(set.text("#activities"));
        assertThat(twice.notice()).isEqualTo(set.notice());

        browser.post(path + "/close");
        assertThat(browser.submit(blank, NEW_HUNT).status()).isEqualTo(409);
        assertThat(teacher.table().text("#activities")).contains("Closed");

        browser.post(path + "/delete");
        Reply again = browser.submit(blank, NEW_HUNT);
        assertThat(titles()).isEmpty();

        browser.submit(again, EDIT);
        assertThat(titles()).hasSize(1);
    }

    @Test
    void anOutdatedEditKeepsWhatWasTypedAndIsSavedOnlyWhenSentAnew() {
        Reply form = browser.get(setAHunt());
        browser.submit(form, EDIT, "title", "Newer");

        Reply outdated = browser.submit(form, EDIT, "instructions", "Work in pairs.");

        assertThat(titles()).containsExactly("Newer");
        assertThat(outdated.status()).isEqualTo(409);
        assertThat(outdated.text("#newer")).contains("Newer");
        assertThat(outdated.text("[name=instructions]")).isEqualTo("Work in pairs.");
        assertThat(browser.follow(browser.submit(outdated, EDIT)).notice()).isEqualTo("The activity is saved.");
        assertThat(titles()).containsExactly("First");
    }

    @Test
    void neitherTheLastStepNorAWrongValueBringsAFormUpToDate() {
        Reply form = browser.get(setAHunt());
        Reply toLastStep = browser.submit(form, EDIT, "messages", "dig-prompt = Wo?");
        browser.submit(form, EDIT, "title", "Newer");
        Reply wrong = browser.submit(form, EDIT, "due", "Friday");

        assertThat(browser.submit(wrong, EDIT, "due", "").status()).isEqualTo(409);
        assertThat(browser.submit(browser.follow(toLastStep), EDIT).text("[name=messages]"))
                .contains("Wo?");
        assertThat(titles()).containsExactly("Newer");
    }

    @Test
    void ofEditsThatAreSentTogetherOneIsSavedAndADoubleClickIsNoConflict() {
        String path = setAHunt();
        Reply form = browser.get(path);
        assertThat(Programs.atOnce(
                        4,
                        i -> browser.submit(form, EDIT, "title", "Title " + i).status()))
                .containsExactlyInAnyOrder(303, 409, 409, 409);

        Reply next = browser.get(path);
        assertThat(Programs.atOnce(
                        4, i -> browser.submit(next, EDIT, "title", "Same").status()))
                .containsOnly(303);
    }

    @Test
    void anEditOfADeletedActivityKeepsWhatWasTyped() {
        String path = setAHunt();
        Reply form = browser.get(path);
        browser.post(path + "/delete");

        Reply refused = browser.submit(form, EDIT, "instructions", "Work in pairs.");

        assertThat(titles()).isEmpty();
        assertThat(refused.notice()).contains("has been deleted");
        assertThat(refused.text("[name=instructions]")).isEqualTo("Work in pairs.");
    }
}
