package dev.labarcade.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeysIT extends BrowserTest {

    private static void paste(Page page, String text) {
        page.evaluate("""
                text => {
                  const clipboardData = new DataTransfer();
                  clipboardData.setData("text/plain", text);
                  document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
                }""", text);
    }

    @Test
    void onASlowNetworkAHundredQuickKeysAllArriveInOrderInThreePosts() {
        Page page = open("/play/explorer");
        Set<String> posts = new HashSet<>();
        page.onRequest(request -> {
            if (request.method().equals("POST")) {
                posts.add(request.postData());
            }
        });
        String keys = new Random(1)
                .ints(100, 0, 4)
                .mapToObj(i -> "nesw".substring(i, i + 1))
                .collect(Collectors.joining());

        whileMovesWait(page, () -> page.keyboard().type(keys));

        expectTurn(page, 100);
        assertThat(String.join("", logOf(page))).isEqualTo(keys);
        assertThat(posts).hasSize(3);
    }

    @Test
    void aHeldKeyDoesNotPileUp() {
        Page page = open("/play/birds");
        page.context().setOffline(true);
        for (int repeats = 0; repeats < 60; repeats++) {
            page.keyboard().down("n");
        }
        page.keyboard().up("n");
        page.keyboard().press("q");
        page.context().setOffline(false);
        expect(page, ".ending").isVisible();
        assertThat(logOf(page)).containsExactly("n", "n", "n", "q");
    }

    @Test
    void afterALostReplyEachKeyIsAppliedOnce() {
        Page page = open(server.url() + "/play/explorer");
        page.route("**/play/explorer", route -> {
            route.fetch();
            route.abort();
        });
        page.keyboard().type("nne");
        expect(page, "#notice").containsText("Reconnecting");
        page.unrouteAll();
        expectTurn(page, 3);
        expect(page, "#notice").isEmpty();
        assertThat(logOf(page)).containsExactly("n", "n", "e");
    }

    @Test
    void afterARestartAndASpellOfflineThePageGoesOnByItself() {
        Page page = open("/play/explorer");
        type(page, "n", 1);
        server.kill();
        page.keyboard().type("ee");
        expect(page, "#notice").containsText("Reconnecting");
        server.start();
        expectTurn(page, 3);

        page.context().setOffline(true);
        page.keyboard().type("sw".repeat(35));
        expect(page, "#notice").containsText("Reconnecting");
        page.context().setOffline(false);
        expectTurn(page, 73);
        assertThat(String.join("", logOf(page))).isEqualTo("nee" + "sw".repeat(35));
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 429, 502})
    void aPageFromSomethingElseOnTheWayIsNotShownAndThePostGoesAgain(int status) {
        Page page = open("/play/explorer");
        page.route(
                "**/play/explorer",
                route -> route.fulfill(
                        new Route.FulfillOptions().setStatus(status).setBody("<h1>Guest network</h1>")));
        page.keyboard().type("ne");
        expect(page, "#notice").containsText("Reconnecting");
        expect(page, "body").not().containsText("Guest network");
        page.unrouteAll();
        expect(page, "#prompt").containsText("(1, 1)");
    }

    @Test
    void aRefusalDropsTheWaitingKeysAndOffersAWayOn() {
        Page page = open("/play/explorer");
        type(page, "n", 1);
        page.context().clearCookies(new BrowserContext.ClearCookiesOptions().setName("arcade_csrf"));
        whileMovesWait(page, () -> page.keyboard().type("eee"));
        expect(page, "#notice").containsText("Nothing was changed");
        go(page, "text=Reload this page");
        type(page, "w", 2);
        assertThat(logOf(page)).containsExactly("n", "w");
    }

    @Test
    void aStaleTabCatchesUpWithANotice() {
        Page page = open("/play/explorer");
        type(page, "n", 1);
        Page other = page.context().newPage();
        other.navigate(page.url());
        type(other, "ee", 3);
        type(page, "w", 3);
        expect(page, "#notice").containsText("moved on");
        expect(page, "#prompt").containsText("(2, 1)");
    }

    @Test
    void arrowsSteerAndTypingGoesOnAfterAClickButShortcutsAndOtherFieldsAreLeftAlone() {
        Page page = open("/play/explorer?world=random");
        page.keyboard().press("ArrowUp");
        page.click("button[value=e]");
        page.keyboard().press("ArrowLeft");
        for (String shortcut : List.of("Control+e", "Alt+n", "Meta+e")) {
            page.keyboard().press(shortcut);
        }
        page.locator("input[name=seed]:visible").pressSequentially("new");
        expect(page, "input[name=seed]:visible").hasValue("new");
        page.click("h1");
        type(page, "s", 4);
        assertThat(logOf(page)).containsExactly("n", "e", "w", "s");
    }

    @Test
    void aLineCanBeTypedAfterAClickAndSurvivesASwap() {
        Page page = open("/play/hunt?seed=1&size=9");
        whileMovesWait(page, () -> {
            page.click("button[name=hint]");
            page.keyboard().type("aa\nb");
        });
        expectTurn(page, 2);
        type(page, "b\n", 3);
        assertThat(logOf(page)).containsExactly("HINT", "aa", "bb");
    }

    @Test
    void keysTypedAheadOfANewRoundAreNotLeftInTheField() {
        Page page = open("/play/letters?seed=1");
        type(page, "p", 1);
        whileMovesWait(page, () -> page.keyboard().type("y\nmt"));
        expectTurn(page, 4);
        assertThat(logOf(page)).containsExactly("p", "y", "m", "t");
    }

    @Test
    void anOverlongLineStaysInTheField() {
        Page page = open("/play/hunt");
        page.keyboard().type("5".repeat(41) + "\n");
        expect(page, "#notice").containsText("at most 40 characters");
        expect(page, "#command").hasValue("5".repeat(41));
        assertThat(logOf(page)).isEmpty();
    }

    @Test
    void inputMethodsPhoneKeyboardsAndPastingWork() {
        Page page = open("/play/explorer");
        CDPSession session = page.context().newCDPSession(page);
        devTools(
                session,
                "Input.dispatchKeyEvent",
                Map.of("type", "rawKeyDown", "key", "Unidentified", "windowsVirtualKeyCode", 229));
        page.keyboard().insertText("n");
        devTools(session, "Input.imeSetComposition", Map.of("text", "ｅ", "selectionStart", 1, "selectionEnd", 1));
        page.keyboard().insertText("ｅ");
        paste(page, "s w");
        paste(page, "north\r\nn\r\n");
        expectTurn(page, 6);
        assertThat(logOf(page)).containsExactly("n", "e", "s", "w", "north", "n");
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {"explorer, KeyN, т, n", "explorer, KeyW, ', w", "explorer, KeyN, é, é", "letters, KeyN, т, т"})
    void onANonLatinLayoutAKeySteersByItsPlaceButAGuessIsWhatWasTyped(
            String game, String place, String key, String command) {
        Page page = open("/play/" + game);
        devTools(
                page.context().newCDPSession(page),
                "Input.dispatchKeyEvent",
                Map.of("type", "keyDown", "key", key, "code", place, "text", key));
        expectTurn(page, 1);
        assertThat(logOf(page)).containsExactly(command);
    }

    @Test
    void oneKeyCommandsCanBeSwitchedOffForGood() {
        Page page = open("/play/explorer");
        page.uncheck("#one-key");
        page.keyboard().type("w");
        page.reload();
        page.keyboard().type("n");
        expect(page, "#command").hasValue("n");
        type(page, "\n", 1);
        assertThat(logOf(page)).containsExactly("n");
    }

    @Test
    void backForwardAndReloadShowTheGameAsItIsNow() {
        Page page = open("/");
        go(page, "a[href*='explorer?new']");
        type(page, "nn", 2);
        page.evaluate("history.back()");
        expect(page, "#recent").containsText("at (0, 2)");
        page.evaluate("history.forward()");
        expect(page, "#prompt").containsText("(0, 2)");
        page.reload();
        type(page, "e", 3);
    }

    @Test
    void anUndoTakesItsLinesOutOfTheDialogueJustAsAReloadShows() {
        Page page = open("/play/letters?seed=1&clue=off");
        type(page, "abc", 3);
        page.click("button[name=undo]");
        page.click("button[name=undo]");
        type(page, "z", 6);
        String live = page.innerText("#log");
        page.reload();
        assertThat(page.innerText("#log"))
                .isEqualTo(live)
                .contains("after A", "before Z")
                .doesNotContain("after B");
    }
}
