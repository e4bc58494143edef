package dev.labarcade.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.labarcade.support.Programs;
import dev.labarcade.support.Server;
import dev.labarcade.support.Stored;
import dev.labarcade.support.Teacher;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;

/** Chromium against the packaged application, over plain HTTP and under a name that is not localhost. */
abstract class BrowserTest {

    protected static Server server;
    protected static String site;

    private static Playwright playwright;
    private static Browser browser;

    private final List<String> problems = new ArrayList<>();

    @BeforeAll
    static void launch() {
        Path chromium = Programs.need("chromium", "chromium-browser", "google-chrome");
        if (browser == null) {
            server = new Server().start();
            Runtime.getRuntime().addShutdownHook(new Thread(server::kill));
            site = "http://arcade.test:" + server.port();
            playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            browser = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(chromium)
                            .setIgnoreDefaultArgs(List.of("--disable-back-forward-cache"))
                            .setArgs(List.of(
                                    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                                    "--no-proxy-server")));
            PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
        }
    }

    @AfterEach
    void noScriptFailedAndNoOtherHostWasAsked() {
        browser.contexts().forEach(BrowserContext::close);
        assertThat(problems).isEmpty();
    }

    protected static Browser.NewContextOptions laptop() {
        return new Browser.NewContextOptions().setViewportSize(1366, 650);
    }

    protected static Browser.NewContextOptions phone() {
        return new Browser.NewContextOptions()
                .setViewportSize(360, 640)
                .setHasTouch(true)
                .setIsMobile(true);
    }

    protected Page open(String path) {
        return open(laptop(), path);
    }

    /** Opens a path of the site, or a full address, in a browser of its own. */
    protected Page open(Browser.NewContextOptions device, String address) {
        Page page = browser.newContext(device).newPage();
        page.onPageError(problems::add);
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                problems.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (!request.url().matches("https?://(\\w+\\.test|127\\.0\\.0\\.1):\\d+/.*")) {
                problems.add(request.url());
            }
        });
        page.navigate(address.startsWith("/") ? site + address : address);
        return page;
    }

    /** Waits until the element is as the assertion that follows says. */
    protected static LocatorAssertions expect(Page page, String selector) {
        return PlaywrightAssertions.assertThat(page.locator(selector));
    }

    protected static void expectTurn(Page page, int turn) {
        expect(page, "#console [name=turn]").hasValue(String.valueOf(turn));
    }

    /** Types, and waits until the run has this many entries. */
    protected static void type(Page page, String keys, int turn) {
        page.keyboard().type(keys);
        expectTurn(page, turn);
    }

    protected static List<String> logOf(Page page) {
        return Stored.log(server.db(), page.inputValue("#console [name=run]"));
    }

    /** Clicks something that leads to another page, and waits for that page and its scripts. */
    protected static void go(Page page, String selector) {
        page.waitForResponse(
                response -> response.request().isNavigationRequest() && response.status() != 303,
                () -> page.click(selector));
        page.locator("body").waitFor();
        page.waitForLoadState();
    }

    /** Signs in at a site and makes a class. The page is then that class's. */
    protected Page teacherWithClass(Browser.NewContextOptions device, String at) {
        Page page = open(device, at + "/teacher");
        page.fill("[name=key]", Teacher.KEY);
        page.click("#sign-in");
        page.fill("[name=name]", "CS1");
        page.click("#create");
        page.waitForURL(Pattern.compile("/classes/"));
        return page;
    }

    /** The middle of a character of the board, as x and y. */
    protected static double[] pointOf(Page page, int line, int column) {
        List<?> point = (List<?>) page.evaluate("""
                ([line, column]) => {
                  const board = document.querySelector("#board");
                  let offset = board.textContent.split("\\n").slice(0, line).join("\\n").length + 1 + column;
                  const texts = document.createTreeWalker(board, NodeFilter.SHOW_TEXT);
                  while (offset >= texts.nextNode().length) offset -= texts.currentNode.length;
                  const range = new Range();
                  range.setStart(texts.currentNode, offset);
                  range.setEnd(texts.currentNode, offset + 1);
                  const box = range.getBoundingClientRect();
                  return [box.x + box.width / 2, box.y + box.height / 2];
                }""", List.of(line, column));
        return point.stream()
                .mapToDouble(number -> ((Number) number).doubleValue())
                .toArray();
    }
}
