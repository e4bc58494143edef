package dev.labarcade.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Moves that the server has not answered outlast their page. */
class NoMoveLostIT extends BrowserTest {

    private static void pressOffline(Page page, String keys) {
        page.context().setOffline(true);
        page.keyboard().type(keys);
        expect(page, "#notice").containsText("Your keys are kept");
    }

    private static void loseTheAnswers(Page page) {
        page.route("**/play/*", route -> {
            route.fetch();
            route.abort();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "n"})
    void keysPressedOfflineOutlastAReload(String before) {
        Page page = open("/play/explorer");
        type(page, before, before.length());
        pressOffline(page, "wwww");
        String address = page.url();

        page.evaluate("location.reload()");
        expect(page, "#board").hasCount(0);
        page.context().setOffline(false);
        page.navigate(address);

        expect(page, "#prompt").containsText("(-4, ");
        assertThat(String.join("", logOf(page))).isEqualTo(before + "wwww");
    }

    @Test
    void theyOutlastAClosedTabAndAnyPageSendsThem() {
        Page page = open("/play/explorer");
        Page menu = page.context().newPage();
        pressOffline(page, "wwww");
        page.navigate("about:blank");
        page.close();

        menu.context().setOffline(false);
        menu.navigate(site + "/");

        expect(menu, "#recent").containsText("at (-4, 0)");
    }

    @Test
    void movesThatASecondTabHasSentAreNotCalledUnplayed() {
        Page page = open("/play/explorer");
        type(page, "n", 1);
        page.route("**/play/explorer", Route::abort);
        page.keyboard().type("www");
        expect(page, "#notice").containsText("Your keys are kept");

        Page second = page.context().newPage();
        second.navigate(page.url());
        expectTurn(second, 4);
        page.unrouteAll();

        expectTurn(page, 4);
        expect(page, "#notice")
                .hasText(
                        "This game has moved on in another tab or on another device. Here it is now, so check your last moves.");
        assertThat(logOf(page)).containsExactly("n", "w", "w", "w");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void unsentMovesDoNotBringAGameBackAfterAllRunsAreDeleted(boolean gameStaysOpen) {
        Page game = open("/play/birds");
        type(game, "n", 1);
        game.navigate(site + "/play/explorer");
        game.context().route("**/play/explorer", Route::abort);
        game.keyboard().type("ww");
        expect(game, "#notice").containsText("Your keys are kept");
        Page menu = gameStaysOpen ? game.context().newPage() : game;

        menu.navigate(site + "/");
        menu.click("#recent summary");
        go(menu, "#delete-runs button");
        if (gameStaysOpen) {
            expect(game, "#notice").containsText("your last moves here were dropped");
        }
        menu.context().unrouteAll();
        menu.reload();
        assertThat(menu.evaluate("Object.keys(localStorage).join()").toString()).doesNotContain("unsent");
        expect(menu, "#recent").hasCount(0);
    }

    @Test
    void whenTheAnswerToAFirstMoveIsLostAReloadShowsThatGameWithEachLineOnce() {
        Page page = open(server.url() + "/play/letters?new");
        String again = page.innerText("#again");
        loseTheAnswers(page);
        page.keyboard().type("12");
        expect(page, "#notice").containsText("Reconnecting");

        page.evaluate("() => { window.setTimeout = () => {}; }");
        page.unrouteAll();
        page.reload();

        expectTurn(page, 2);
        expect(page, "#again").hasText(again);
        expect(page, "#log .echo").hasCount(2);
        assertThat(logOf(page)).containsExactly("1", "2");
    }

    @Test
    void aMoveThatHangsGetsASignUntilItIsAnswered() {
        Page page = open("/play/explorer");
        List<Route> held = new ArrayList<>();
        page.route("**/play/explorer", held::add);
        page.clock().install();
        page.clock().pauseAt(System.currentTimeMillis() + 60_000);

        page.keyboard().type("n");
        page.waitForCondition(() -> !held.isEmpty());
        page.clock().runFor(1_000);
        expect(page, "#busy").hasText("Sending…");

        held.get(0).resume();
        expect(page, "#busy").isEmpty();
        expectTurn(page, 1);
    }

    @Test
    void aResumedRunPutsItsIdInTheAddress() {
        Page page = open("/play/birds?seed=7");
        type(page, "n", 1);
        String own = page.url();

        for (String way : List.of("/play/birds", "/play/birds?seed=7")) {
            page.navigate(site + way);
            page.waitForURL(own);
        }
        type(page, "q", 2);
        page.reload();
        expect(page, ".ending").isVisible();
    }
}
