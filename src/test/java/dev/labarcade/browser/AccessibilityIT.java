package dev.labarcade.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.args.AxeRuleOptions;
import com.deque.html.axecore.args.AxeRunOnlyOptions;
import com.deque.html.axecore.args.AxeRunOptions;
import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.letters.Letters;
import dev.labarcade.play.puzzle.Puzzle;
import dev.labarcade.support.Played;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class AccessibilityIT extends BrowserTest {

    private static final List<String> WCAG_22_AA = List.of("wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa");

    /** Exact text that a browser's translation could change, and options that would then send other values. */
    private static final String OPEN_TO_TRANSLATION = """
            [...document.querySelectorAll("pre, code, .code:not(input), #code, #prompt, #log, #notes, #alias, .roomy, tbody th[scope=row]")]
              .filter(exact => exact.translate).concat([...document.querySelectorAll("option:not([value])")])
              .map(exact => exact.outerHTML)""";

    /** axe leaves the rule for WCAG 2.5.3 out unless it is named. */
    private static AxeRunOptions rules() {
        AxeRunOnlyOptions tags = new AxeRunOnlyOptions();
        tags.setType("tag");
        tags.setValues(WCAG_22_AA);
        AxeRuleOptions enabled = new AxeRuleOptions();
        enabled.setEnabled(true);
        AxeRunOptions options = new AxeRunOptions();
        options.setRunOnly(tags);
        options.setResultTypes(List.of("violations"));
        options.setRules(Map.of("label-content-name-mismatch", enabled));
        return options;
    }

    private static void check(Page page) {
        page.waitForLoadState();
        List<String> violations = new AxeBuilder(page)
                .setLegacyMode(true).options(rules()).analyze().getViolations().stream()
                        .flatMap(rule -> rule.getNodes().stream()
                                .map(node -> rule.getId() + " " + node.getHtml() + " " + node.getFailureSummary()))
                        .toList();
        assertThat(violations).as(page.url()).isEmpty();
        assertThat(page.evaluate(OPEN_TO_TRANSLATION)).as(page.url()).isEqualTo(List.of());
        assertThat((Integer) page.evaluate("document.documentElement.scrollWidth"))
                .as(page.url())
                .isLessThanOrEqualTo(page.viewportSize().width);
    }

    private static void check(Page page, String path) {
        page.navigate(site + path);
        check(page);
    }

    @Test
    void everyPagePassesAxeAndNeverScrollsSidewaysOnADarkPhone() {
        checkEveryPage(phone().setColorScheme(ColorScheme.DARK), "Phone");
    }

    @Test
    void soItDoesOnALightLaptop() {
        checkEveryPage(laptop().setColorScheme(ColorScheme.LIGHT), "Laptop");
    }

    @Test
    void soItDoesOnADarkLaptopAtTwiceTheSize() {
        checkEveryPage(laptop().setViewportSize(683, 325).setColorScheme(ColorScheme.DARK), "Zoomed");
    }

    private void checkEveryPage(Browser.NewContextOptions device, String colleague) {
        checkEachGameAtItsStartMiddleAndEnd(device);
        checkThePuzzlesPages(device);
        checkAClass(device, colleague);
    }

    private void checkThePuzzlesPages(Browser.NewContextOptions device) {
        Setup puzzle = new Puzzle(new Letters(), LocalDate.now(ZoneOffset.UTC)).setup();
        Page page = open(device, "/today/hunt");
        type(page, "q\n", 1);
        page.navigate(site + "/today/letters");
        type(page, "5" + new Played(puzzle.start()).variable("secret"), 2);
        expect(page, "#share").isVisible();
        check(page);
        go(page, "#review");
        check(page);
        for (String path : List.of("/", "/today", "/stats")) {
            check(page, path);
        }
    }

    private void checkEachGameAtItsStartMiddleAndEnd(Browser.NewContextOptions device) {
        Page page = open(device, "/");
        check(page);
        for (List<String> game : List.of(
                List.of("birds", "nnc", "q"),
                List.of("hunt", "26\naa\nza\n", "pk\n"),
                List.of("explorer", "ess", "q"),
                List.of("letters", "m5p", "n\n"))) {
            check(page, "/play/" + game.get(0) + "?seed=1");
            type(page, game.get(1), 3);
            check(page);
            type(page, game.get(2), 4);
            check(page);
            check(page, "/runs/" + page.inputValue("#console [name=run]") + "?step=1");
            check(page, "/learn/" + game.get(0));
        }
        check(page, "/check/letters?seed=2");
        page.fill(
                "[name=output]",
                "Guess My Letter\nAI: Hello, human! Let us play!\nAI: Round 1. ...Abcdefghijklmnopqrstuvwxyz...\nAI: I have picked a secret letter.\nTurn 1. Your guess? c\nAI: No, my letter comes after C.\nTurn 2. Your guess? ");
        go(page, "#check");
        expect(page, ".finding").hasCount(3);
        check(page);
        Page replay = page.waitForPopup(() -> page.click("a.replay"));
        check(replay);
        replay.click("#first");
        expect(replay, "#position").containsText("Step 0 of 1");
        replay.close();
        expect(page, ".finding").hasCount(3);
        for (String path : List.of("/", "/privacy", "/play/birds?seed=0", "/nowhere")) {
            check(page, path);
        }
    }

    private void checkAClass(Browser.NewContextOptions device, String colleague) {
        Page page = teacherWithClass(device, site);
        String table = page.url().substring(site.length());
        String join = "/join/" + page.innerText("#code");
        check(page, join);
        go(page, "#join");
        check(page);
        check(page, "/play/explorer");
        type(page, "n", 1);
        page.click("#hand");
        expect(page, "#hand").hasText("Lower hand");
        for (String path : List.of(
                "/",
                join,
                "/return",
                "/leave",
                "/join",
                "/join/HHHH",
                "/teacher/login",
                "/teacher",
                table + "/projector",
                table + "/activities",
                table)) {
            check(page, path);
        }
        page.click("summary >> nth=0");
        check(page);
        go(page, "tbody th a");
        go(page, "#reissue");
        check(page);
        check(page, "/teacher/staff");
        page.fill("[name=name]", colleague);
        go(page, "#issue");
        check(page);
        page.navigate(site + table);
        page.press("summary >> nth=0", "Enter");
        page.selectOption("details[open] [name=kind]", "write");
        page.press("details[open] summary:text('Leave out rules')", "Enter");
        check(page);
        page.press("details[open] summary:text('Your own wording')", "Enter");
        page.fill("details[open] [name=messages]", "title = Vögel");
        go(page, "details[open] button.primary");
        check(page);
        go(page, "details[open] button.primary");
        check(page, "/seat");
        go(page, "#activity");
        check(page);
    }

    @Test
    void aScreenReaderHearsEachNewReplyOnceAndNeverTheArt() {
        Page page = open("/play/explorer");
        page.evaluate("""
                window.heard = [];
                for (const region of document.querySelectorAll("[role=log], [role=alert], [aria-live]")) {
                  new MutationObserver(changes => changes.flatMap(change => [...change.addedNodes]).forEach(node => {
                    const copy = node.cloneNode(true);
                    copy.querySelectorAll?.("[aria-hidden]").forEach(hidden => hidden.remove());
                    if (copy.textContent.trim()) heard.push(copy.textContent.trim());
                  })).observe(region, { childList: true, subtree: true });
                }
                """);
        for (int i = 0; i < 4; i++) {
            type(page, "essx".substring(i, i + 1), i + 1);
        }
        assertThat(page.evaluate("heard"))
                .isEqualTo(List.of(
                        "You are at (1, 0). Treasures found: 0 of 5.",
                        "You are at (1, -1). Treasures found: 0 of 5.",
                        "You are at (1, -2). Treasures found: 1 of 5.",
                        "You found precious gemstones!",
                        "That is not a direction. Use N, E, S, W or Q."));
        assertThat(page.locator("main").ariaSnapshot())
                .contains("img \"The board\"")
                .doesNotContain("***");
    }

    @Test
    void theButtonsWorkFromTheKeyboardAlone() {
        Page page = open("/play/birds");
        for (String key : List.of("Tab", "Tab", "Enter", "Tab", "Space", "Tab", "Tab", "Enter")) {
            page.keyboard().press(key);
        }
        expectTurn(page, 3);
        assertThat(logOf(page)).containsExactly("n", "c", "UNDO");
    }
}
