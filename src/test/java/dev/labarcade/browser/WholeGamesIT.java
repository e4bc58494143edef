package dev.labarcade.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.labarcade.support.Tab;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WholeGamesIT extends BrowserTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            birds?seed=7    | nncq          | The birds wave goodbye.
            hunt?seed=7     | 5~aa~e a~ce~  | You beat the troll in 3 tries!
            explorer?seed=7 | essq          | Treasures found: 1 of 5.
            letters?seed=1  | mp;yes~;u;no~ | Thanks for playing 2 rounds with me!
            """)
    void eachGamePlaysToItsEndByTypingAlone(String game, String keys, String farewell) {
        Page page = open("/play/" + game);
        for (String part : keys.replace('~', '\n').split(";", -1)) {
            String input = page.getAttribute("#board", "data-input");
            page.keyboard().type(part);
            expect(page, "#board").not().hasAttribute("data-input", input);
        }
        expect(page, "#log").containsText(farewell);
        expect(page, ".ending h2").isFocused();
        assertThat(page.url()).endsWith("?run=" + page.inputValue("#console [name=run]"));
    }

    @ParameterizedTest
    @CsvSource({"birds?seed=7, n c q", "explorer?seed=7, n w s e q", "letters?seed=1, m p n"})
    void eachGamePlaysToItsEndByItsButtonsWithScriptsOnOrOff(String game, String commands) {
        for (boolean scripts : List.of(true, false)) {
            Page page = open(laptop().setJavaScriptEnabled(scripts), "/play/" + game);
            int turn = 0;
            for (String command : commands.split(" ", -1)) {
                page.click("button[name=command][value=" + command + "]");
                expectTurn(page, ++turn);
            }
            expect(page, ".ending").containsText("Play again");
        }
    }

    @Test
    void withScriptsOffTheHuntPlaysByTyping() {
        Page page = open(laptop().setJavaScriptEnabled(false), "/play/hunt?seed=7");
        int turn = 0;
        for (String line : List.of("5", "a,a", "ce")) {
            page.fill("#command", line);
            page.keyboard().press("Enter");
            expectTurn(page, ++turn);
        }
        expect(page, ".ending").containsText("Beat the troll in 2 tries.");
    }

    @ParameterizedTest
    @CsvSource({"x, 2", "distance, 3"})
    void theHuntPlaysToItsEndByClicksOnCells(String marks, int cellWidth) {
        Page page = open("/play/hunt?seed=1&marks=" + marks);
        page.click("button[value='26']");
        expectTurn(page, 1);
        for (String cell : List.of("AA", "ZA", "AZ", "ZZ", "PK")) {
            double[] point = pointOf(page, 1 + cell.charAt(1) - 'A', cellWidth * (1 + cell.charAt(0) - 'A'));
            page.mouse().click(point[0], point[1]);
            expect(page, "#log").containsText(" at " + cell);
        }
        expect(page, ".ending").containsText("Beat the troll in 5 tries. Par is 3 tries.");
    }

    @Test
    void onATouchScreenATapMarksACellAndAButtonDigs() {
        Page page = open(phone(), "/play/hunt?seed=1&size=26");
        for (int[] place : new int[][] {{3, 4}, {11, 32}}) {
            double[] point = pointOf(page, place[0], place[1]);
            page.touchscreen().tap(point[0], point[1]);
        }
        expect(page, "#act").hasText("Dig at PK");
        page.tap("#act");
        expect(page, ".ending").isVisible();
        assertThat(logOf(page)).containsExactly("PK");
    }

    @Test
    void buttonsAndLinksWorkWhereABrowserHasTranslatedTheirText() {
        String translate = "control => { control.innerHTML = '<font><font>Übersetzt</font></font>'; }";
        Page page = open("/replay/hunt?seed=7&size=5");
        page.locator("[data-copies]").evaluate(translate);
        page.locator("#secrets").evaluate(translate);

        page.click("[data-copies] font font");
        page.click("#secrets font font");

        expect(page, "#secrets").hasText("Hide secrets");
        expect(page, "[data-copies]").hasText("Copied");
    }

    @Test
    void theChallengeLinkIsCopiedOverPlainHttpAndOpensTheSameGame() {
        Page page = open("/play/hunt?seed=7&size=5");
        type(page, "ce\n", 1);
        assertThat(page.evaluate("isSecureContext")).isEqualTo(false);
        page.click("[data-copies]");
        expect(page, "[data-copies]").hasText("Copied");
        page.focus("input[name=size]:visible");
        page.keyboard().press("Control+a");
        page.keyboard().press("Control+v");

        Page friend = open(page.inputValue("input[name=size]:visible"));
        type(friend, "ce\n", 1);
        expect(friend, ".ending").containsText("1 try");
    }

    @Test
    void aReplayStepsByLinksKeysAndSliderAndForks() {
        Page page = open("/play/explorer");
        type(page, "nnnee", 5);
        go(page, "text=Replay it step by step");
        page.click("#first");
        page.keyboard().press("ArrowRight");
        page.keyboard().press("ArrowRight");
        expect(page, "#prompt").containsText("(0, 2)");
        page.fill("#slider", "4");
        expect(page, "#position").containsText("Step 4 of 5");
        page.waitForURL(Pattern.compile("step=4"));
        page.click("#fork");
        expectTurn(page, 4);
    }

    @Test
    void aReplayStepsWithScriptsOff() {
        Tab tab = server.visitor().open("/play/explorer");
        tab.send("n", "n", "e");
        Page page = open(laptop().setJavaScriptEnabled(false), "/runs/" + tab.runId());
        page.click("#back");
        expect(page, "#position").containsText("Step 2 of 3");
        page.focus("#slider");
        page.keyboard().press("ArrowLeft");
        page.click("#scrub button");
        expect(page, "#prompt").containsText("(0, 1)");
    }
}
