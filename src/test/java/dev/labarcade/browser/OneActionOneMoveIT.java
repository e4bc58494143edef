package dev.labarcade.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A hurried player makes no move that they did not mean. */
class OneActionOneMoveIT extends BrowserTest {

    /** An undo that is answered last shows that nothing else was on its way. */
    private static void assertLogIs(Page page, String... entries) {
        expectTurn(page, entries.length);
        page.press("button[name=undo]", "Enter");
        expect(page, "#log > :last-child").hasClass("undo");
        assertThat(logOf(page)).startsWith(entries).hasSize(entries.length + 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void enterAfterAClickSendsWhatWasTypedAndPressesNothing(boolean oneKey) {
        Page page = open("/play/explorer");
        page.setChecked("#one-key", oneKey);
        type(page, "n\nn\n", 2);
        page.click("button[name=undo]");
        type(page, "e\n", 4);
        page.click("button[name=hint]");
        page.keyboard().press("Enter");
        page.focus("button[name=undo]");
        type(page, "w\n", 6);

        assertLogIs(page, "n", "n", "UNDO", "e", "HINT", "w");
    }

    @ParameterizedTest
    @CsvSource({"hunt?seed=7, '', 10", "birds?seed=7, '', q", "letters?seed=1, '', p", "letters?seed=1, p, y"})
    void aDoubleClickOnAButtonThatGivesWayIsOneActionOnAFastLinkAndASlowOne(
            String game, String before, String command) {
        String[] expected = (before + " " + command).strip().split(" ");
        String button = "button[name=command][value='" + command + "']";
        for (boolean slow : List.of(false, true)) {
            Page page = open("/play/" + game);
            type(page, before, before.length());
            if (slow) {
                whileMovesWait(page, () -> page.dblclick(button));
            } else {
                doubleClick(page, button, () -> expectTurn(page, expected.length));
            }
            assertLogIs(page, expected);
        }
    }

    @Test
    void soIsADoubleTapThatTheBrowserDoesNotCount() {
        Page page = open(phone(), "/play/hunt?seed=7");
        page.evaluate("""
                async () => {
                  const { x, y } = document.querySelector("button[value='10']").getBoundingClientRect();
                  const taps = [1, 2].map(() => new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX: x + 9, clientY: y + 9 }));
                  document.querySelector("button[value='10']").dispatchEvent(taps[0]);
                  await new Promise(answered => addEventListener("htmx:afterRequest", answered));
                  document.querySelector("button[value=q]").dispatchEvent(taps[1]);
                }""");

        assertLogIs(page, "10");
    }

    @Test
    void aDoubleClickOnACellDigsOnce() {
        Page page = open("/play/hunt?seed=7&size=9&repeats=allow");
        double[] point = pointOf(page, 1, 2);
        page.mouse().dblclick(point[0], point[1]);

        assertLogIs(page, "AA");
    }

    @Test
    void aDoubleClickOnALetterOrOnHintIsOneActionAndSoIsAHeldKey() {
        Page page = open("/play/letters?seed=1");

        page.dblclick("button[value=a]");
        doubleClick(page, "button[value=z]", () -> expectTurn(page, 2));
        page.dblclick("button[name=hint]");
        page.keyboard().down("b");
        page.keyboard().down("b");
        page.keyboard().up("b");

        assertLogIs(page, "a", "z", "HINT", "b");
    }

    @Test
    void aDoubleTapOnALetterIsOneTurn() {
        Page page = open(phone(), "/play/letters?seed=1");

        page.locator("button[value=a]").evaluate("""
                button => {
                    const { x, y } = button.getBoundingClientRect();
                    const tap = { bubbles: true, cancelable: true, detail: 1, clientX: x + 9, clientY: y + 9 };
                    button.dispatchEvent(new MouseEvent("click", tap));
                    button.dispatchEvent(new MouseEvent("click", tap));
                }""");

        assertLogIs(page, "a");
    }

    @Test
    void twoQuickPressesOfAButtonThatStaysAreTwoMoves() {
        Page page = open("/play/explorer");
        page.dblclick("button[value=n]");
        doubleClick(page, "button[value=e]", () -> expectTurn(page, 3));

        assertLogIs(page, "n", "n", "e", "e");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void onASlowLinkKeysTypedBeforeTheQuestionChangedDoNotAnswerIt(boolean oneKey) {
        Page page = open("/play/letters?seed=7");
        page.setChecked("#one-key", oneKey);
        whileMovesWait(page, () -> page.keyboard().type("a\nb\nm\nn\n"));

        expect(page, "#prompt").containsText("Play again");
        assertLogIs(page, "a", "b");
    }

    @Test
    void onAFastLinkTheyDoNotStayInTheField() {
        Page page = open("/play/letters?seed=7");
        page.evaluate("""
                addEventListener("htmx:afterRequest", () => {
                  if (document.querySelector("#board").dataset.input === "line") document.execCommand("insertText", false, "no");
                  window.spilled = document.querySelector("#command").value;
                })""");
        type(page, "ab", 2);

        assertThat(page.evaluate("spilled")).isEqualTo("no");
        expect(page, "#command").hasValue("");
        assertLogIs(page, "a", "b");
    }

    @Test
    void aHalfTypedAnswerIsNotPlayedAsAGuessAfterAClick() {
        Page page = open("/play/letters?seed=1");
        type(page, "p", 1);
        page.keyboard().type("no");
        page.click("button[name=undo]");
        expectTurn(page, 2);
        type(page, "a", 3);

        assertLogIs(page, "p", "UNDO", "a");
    }

    @Test
    void arrowsSteerAfterAClickInTheDialogueAndScrollItAfterATab() {
        Page page = open("/play/explorer");
        page.click("#scroll");
        page.keyboard().press("ArrowUp");
        page.keyboard().press("Shift+Tab");
        expect(page, "#scroll").isFocused();
        page.keyboard().press("ArrowDown");

        assertLogIs(page, "n");
    }

    @Test
    void aQuickClickOnTheNextCellDigsThere() {
        Page page = open("/play/hunt?seed=1&size=26");

        for (int click = 1; click <= 2; click++) {
            double[] cell = pointOf(page, 1, 2 * click);
            page.mouse().move(cell[0], cell[1]);
            page.mouse().down(new Mouse.DownOptions().setClickCount(click));
            page.mouse().up(new Mouse.UpOptions().setClickCount(click));
        }

        expectTurn(page, 2);
        assertThat(logOf(page)).containsExactly("AA", "BA");
    }

    @Test
    void aQuickYesAfterAWinWaitsForItsEnter() {
        Page page = open("/play/letters?seed=1");

        whileMovesWait(page, () -> page.keyboard().type("py"));
        expect(page, "#command").hasValue("y");
        page.waitForFunction("new Promise(done => setTimeout(done, 600, true))");
        page.keyboard().press("Enter");

        expectTurn(page, 2);
        assertThat(logOf(page)).containsExactly("p", "y");
    }
}
