package dev.labarcade.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.Media;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import java.net.URI;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a class's pages show stays true as things change around them. */
class TruePagesIT extends BrowserTest {

    private Page table;
    private Teacher teacher;

    @BeforeEach
    void aClassIsOpen() {
        table = teacherWithClass(laptop(), site);
        teacher = teacherOf(table);
    }

    private static Page secondTab(Page first, String path) {
        Page tab = first.context().newPage();
        tab.navigate(site + path);
        return tab;
    }

    private String savedLabel() {
        return teacher.table().attribute("input[name=label]", "value");
    }

    @Test
    void aGameInProgressLearnsThatItsActivityHasBeenClosed() {
        teacher.act("/activities", "game", "hunt", "seed", "7", "size", "5x5");
        Page page = studentOf(teacher);
        go(page, "#activity");
        type(page, "aa\n", 1);
        expect(page, "#activity-line").containsText("This game counts.");

        teacher.closeActivities();
        skipAhead(page);

        expect(page, "#activity-line").containsText("is closed");
        type(page, "ce\n", 2);
    }

    @Test
    void aChangeInTheClassLeavesAGameThatHasNotBegunAsItIs() {
        Page page = studentOf(teacher);
        page.navigate(site + "/play/letters?new");
        String opening = page.locator("#log").innerText();
        String run = page.locator("#place [name=run]").inputValue();

        teacher.act("/activities", "game", "letters", "kind", "write", "title", "Week 2");
        skipAhead(page);

        expect(page, "#activity-line").containsText("Week 2");
        assertThat(page.locator("#log").innerText()).isEqualTo(opening);
        assertThat(page.locator("#place [name=run]").inputValue()).isEqualTo(run);
    }

    @Test
    void theNoticeThatTheClassPageCameWithGoesAfterAWhile() {
        table.locator("#lock").click();
        expect(table, "#notice").containsText("locked");

        table.clock().fastForward(20_000);

        expect(table, "#notice").isEmpty();
    }

    @Test
    void theCheckersCommandFollowsTheStarterFileThatTheStudentDownloads() {
        teacher.act("/activities", "game", "letters", "kind", "write");
        Page student = studentOf(teacher);
        student.navigate(URI.create(student.url()).resolve("/learn/letters").toString());
        expect(student, "#check-command").containsText("letters.c --send");

        student.waitForDownload(() -> student.click("#starters a:has-text('Python')"));
        skipAhead(student);

        expect(student, "#check-command").containsText("letters.py --send");
    }

    @Test
    void theMarkingCommandFollowsAnActivityThatIsSetInAnotherTab() {
        expect(table, "#marking").isHidden();

        teacher.act("/activities", "game", "birds", "kind", "write", "stage", "3");
        skipAhead(table);
        table.locator("#marking summary").click();
        teacher.replaceActivity("game", "birds", "kind", "write", "stage", "6");
        skipAhead(table);

        expect(table, ".grade-command").containsText("stage=6");
        expect(table, ".grade-command").isVisible();
    }

    @Test
    void anAssignmentIsFoldedOnScreenAndWholeInPrintAndKeepsItsTableHeadingsOnAPhone() {
        teacher.act("/activities", "game", "hunt", "kind", "write", "skip", "dice,header,function-comments");
        Page page = studentOf(teacher);
        go(page, "#activity");
        expect(page, "#standards").isHidden();

        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        page.setViewportSize(640, 900);
        assertThat(page.innerText("main")).contains("Each message is a line");
        assertThat(page.evalOnSelectorAll("pre", "all => all.filter(pre => pre.scrollWidth > pre.clientWidth).length"))
                .isEqualTo(0);

        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN));
        page.setViewportSize(360, 640);
        page.click("summary:has-text('More example runs')");
        assertThat(page.locator("#cases th").last().boundingBox().x)
                .isEqualTo(page.locator("#cases td").last().boundingBox().x)
                .isGreaterThan(100);
    }

    @Test
    void leavingClearsEveryTabAndBackShowsNoReplay() {
        Page page = studentOf(teacher);
        page.navigate(site + "/play/hunt?seed=7&size=5");
        type(page, "ce\n", 1);
        String replay = "/runs/" + page.inputValue("#console [name=run]");
        Page menu = secondTab(page, "/");
        Page otherReplay = secondTab(page, replay);
        page.navigate(site + "/seat");

        go(page, "#leave");
        go(page, "#confirm-leave");
        expect(menu, "#recent").hasCount(0);
        expect(otherReplay, "#notice").containsText("has left this computer");
        page.evaluate("history.go(-3)");
        expect(page, "#notice").containsText("has left this computer");

        page.navigate(site + "/join/" + teacher.code());
        go(page, "#join");
        expect(menu, "#alias").hasText(page.innerText("#alias"));
        expect(menu, "#recent").hasCount(0);
    }

    @Test
    void movesThatWereLeftUnsentAreNotPlayedForTheNextPerson() {
        Page page = studentOf(teacher);
        Page game = secondTab(page, "/play/explorer");
        game.route("**/play/explorer", Route::abort);
        game.keyboard().type("nn");
        expect(game, "#notice").containsText("Reconnecting");

        go(page, "#leave");
        go(page, "#confirm-leave");
        expect(game, "#seat-bar").hasCount(0);
        expect(game, "#command").isFocused();
        game.unrouteAll();

        type(game, "e", 1);
        assertThat(logOf(game)).containsExactly("e");
    }

    @Test
    void aStudentsOpenPagesShowANewActivityAndThenThatTheSeatIsGone() {
        Page seat = studentOf(teacher);
        String alias = seat.innerText("#alias");
        List<Page> others = List.of(secondTab(seat, "/"), secondTab(seat, "/play/birds"));

        teacher.act("/activities", "game", "letters");
        skipAhead(seat);
        expect(seat, "#activity").hasText("Play Guess My Letter");

        teacher.browser().post(teacher.pageOf(alias) + "/remove");
        skipAhead(seat);
        expect(seat, "main").containsText("no seat");
        others.forEach(page -> expect(page, "body").not().containsText(alias));
    }

    @Test
    void aStudentWhoIsRemovedInMidGameIsToldAtTheirNextMove() {
        Page page = studentOf(teacher);
        String alias = page.innerText("#alias");
        // With the clock stopped, only the refused move can bring the news.
        page.clock().pauseAt(System.currentTimeMillis() + 60_000);
        page.navigate(site + "/play/explorer");
        type(page, "n", 1);

        teacher.browser().post(teacher.pageOf(alias) + "/remove");
        page.keyboard().type("n");

        expect(page, "#notice").containsText("Your teacher has removed you");
    }

    @Test
    void theActivitiesAndTheLockFollowAnotherTabAndStillWork() {
        go(table, "#lock");
        teacher.act("/lock", "locked", "no");
        teacher.act("/activities", "game", "letters", "title", "Week 1");
        skipAhead(table);
        expect(table, "#lock").hasText("Lock");
        expect(table, "#activities").containsText("Week 1 Open");
        expect(table, "#notice").isEmpty();

        table.focus("#activities button");
        teacher.act("/activities", "game", "hunt", "title", "Week 2");
        skipAhead(table);
        expect(table, "#activities li").hasCount(2);
        expect(table, "#activities button >> nth=0").isFocused();

        go(table, "#activities button >> nth=0");
        expect(table, "#activities").containsText("Week 1 Closed");
    }

    @Test
    void noNoticeCoversTheTable() {
        for (int i = 0; i < 20; i++) {
            teacher.seat(server.visitor());
        }
        go(table, "#lock");
        table.locator("tbody tr").last().scrollIntoViewIfNeeded();
        expect(table, "#notice").not().isInViewport();

        table.reload();
        table.context().setOffline(true);
        skipAhead(table);
        expect(table, "#notice").containsText("not up to date");
        table.locator("tbody tr").last().scrollIntoViewIfNeeded();
        expect(table, "#notice").not().isInViewport();
        expect(table, "#students").not().hasCSS("opacity", "1");
    }

    @Test
    void theProjectorSaysWhenTheServerIsGoneUntilItIsBack() {
        go(table, "#projector");
        table.context().setOffline(true);
        skipAhead(table);
        expect(table, "#notice").containsText("The server does not answer");

        table.context().setOffline(false);
        skipAhead(table);
        expect(table, "#notice").isEmpty();
    }

    @Test
    void aSignInPageTakesNothingAwayAndTheTableSaysThatItIsBehind() {
        Page menu = studentOf(teacher);
        menu.navigate(site + "/");
        behindASignInPage(menu, "**/seat/*");
        behindASignInPage(table, "**/teacher/classes/*");

        menu.waitForResponse("**/seat/panel*", () -> skipAhead(menu, table));
        menu.click("#hand");
        expect(menu, "#notice").containsText("did not answer");
        expect(menu, "#class-panel").isVisible();
        expect(table, "#notice").containsText("not up to date");

        menu.unrouteAll();
        table.unrouteAll();
        menu.click("#hand");
        expect(menu, "#hand").hasText("Lower hand");
        expect(menu, "#notice").isEmpty();
        skipAhead(table);
        expect(table, "#count").containsText("1 hand up");
        expect(table, "#notice").isEmpty();
    }

    @Test
    void aLabelSaysThatItIsNotSavedAndIsSavedWhenTheNetworkIsBack() {
        teacher.seat(server.visitor());
        table.reload();
        table.context().setOffline(true);
        table.fill("input[name=label]", "Desk 4");
        table.click("h1");
        expect(table, "tbody small").hasText("Not saved");

        table.context().setOffline(false);
        skipAhead(table);
        expect(table, "tbody small").hasText("Saved");
        assertThat(savedLabel()).isEqualTo("Desk 4");
    }

    @Test
    void aLabelThatHasNotReachedTheServerOutlastsAReload() {
        teacher.seat(server.visitor());
        table.reload();
        table.evaluate("() => { window.fetch = () => Promise.reject(); }");
        table.fill("input[name=label]", "Desk 5");
        table.reload();

        expect(table, "tbody small").hasText("Saved");
        assertThat(savedLabel()).isEqualTo("Desk 5");
    }

    @Test
    void aDoubleClickOnAHandLowersOnlyThatOne() {
        for (int i = 0; i < 2; i++) {
            Visitor student = server.visitor();
            teacher.seat(student);
            student.post("/seat/hand", "hand", "up");
        }
        table.navigate(table.url() + "?sort=hand");
        String second = table.innerText("tbody th >> nth=1");

        doubleClick(
                table,
                "tbody .raised >> nth=0",
                () -> expect(table, "tbody th >> nth=0").hasText(second));
        go(table, "#lock");

        expect(table, "#count").containsText("1 hand up");
        expect(table, "th[aria-sort]").hasText("Hand");
    }

    @Test
    void signingOutInOneTabTakesTheTableOutOfAnother() {
        go(secondTab(table, "/teacher"), "#sign-out");
        skipAhead(table);

        expect(table, "#sign-in").isVisible();
    }

    @Override
    protected boolean skipsAhead() {
        return true;
    }
}
