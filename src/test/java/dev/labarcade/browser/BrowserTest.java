package dev.labarcade.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.labarcade.support.Programs;
import dev.labarcade.support.Server;
import dev.labarcade.support.Stored;
import dev.labarcade.support.Teacher;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;

/**
 * The base class for tests that drive the packaged application with Chromium, over plain HTTP and under a host name
 * other than localhost.
 */
abstract class BrowserTest {

    protected static Server server;
    protected static String site;

    protected static Playwright playwright;
    private static Browser browser;

    private final List<String> problems = new ArrayList<>();

    @BeforeAll
    static void launch() {
        Path chromium = Programs.need("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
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

    /** Returns whether this test's pages get a fake clock, which {@link #skipAhead} can advance. */
    protected boolean skipsAhead() {
        return false;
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

    /** Opens a path of the site, or a full URL, in a new browser context with its own cookies. */
    protected Page open(Browser.NewContextOptions device, String address) {
        Page page = browser.newContext(device).newPage();
        if (skipsAhead()) {
            page.clock().install();
        }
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

    /** Starts an assertion about an element. The assertion waits until its condition holds. */
    protected static LocatorAssertions expect(Page page, String selector) {
        return PlaywrightAssertions.assertThat(page.locator(selector));
    }

    protected static void expectTurn(Page page, int turn) {
        expect(page, "#console [name=turn]").hasValue(String.valueOf(turn));
    }

    /** Types the keys, and waits until the run's log has {@code turn} entries. */
    protected static void type(Page page, String keys, int turn) {
        page.keyboard().type(keys);
        expectTurn(page, turn);
    }

    protected static List<String> logOf(Page page) {
        return Stored.log(server.db(), page.inputValue("#console [name=run]"));
    }

    /** Clicks an element that leads to another page, and waits until the new page and its scripts have loaded. */
    protected static void go(Page page, String selector) {
        page.waitForResponse(
                response -> response.request().isNavigationRequest() && response.status() != 303,
                () -> page.click(selector));
        page.locator("body").waitFor();
        page.waitForLoadState();
    }

    /** Signs in as a teacher at the site {@code at}, creates a class, and returns the page of that class. */
    protected Page teacherWithClass(Browser.NewContextOptions device, String at) {
        Page page = open(device, at + "/teacher");
        page.fill("[name=key]", Teacher.KEY);
        page.click("#sign-in");
        page.fill("[name=name]", "CS1");
        page.click("#create");
        page.waitForURL(Pattern.compile("/classes/"));
        return page;
    }

    protected static void devTools(CDPSession session, String method, Map<String, Object> arguments) {
        session.send(method, (JsonObject) new Gson().toJsonTree(arguments));
    }

    /**
     * Runs the action while holding back the page's move requests, as a slow network would, and then releases the
     * requests.
     */
    protected static void whileMovesWait(Page page, Runnable action) {
        List<Route> held = new ArrayList<>();
        AtomicBoolean isHolding = new AtomicBoolean(true);
        page.route("**/play/*", route -> {
            if (isHolding.get()) {
                held.add(route);
            } else {
                route.resume();
            }
        });
        action.run();
        isHolding.set(false);
        held.forEach(Route::resume);
    }

    /** Advances the clocks of the pages by five seconds, so that their polling timers fire now. */
    protected static void skipAhead(Page... pages) {
        Stream.of(pages).forEach(page -> page.clock().fastForward(5_000));
    }

    /** Answers the requests that match the URL pattern with a Wi-Fi network's sign-in page. */
    protected static void behindASignInPage(Page page, String addresses) {
        page.route(
                addresses,
                route -> route.fulfill(
                        new Route.FulfillOptions().setContentType("text/html").setBody("<h1>Guest network</h1>")));
    }

    /**
     * Double-clicks an element, and runs {@code between} between the two clicks, for example to wait for the first
     * click's effect.
     */
    protected static void doubleClick(Page page, String selector, Runnable between) {
        page.hover(selector);
        page.mouse().down();
        page.mouse().up();
        between.run();
        page.mouse().down(new Mouse.DownOptions().setClickCount(2));
        page.mouse().up(new Mouse.UpOptions().setClickCount(2));
    }

    /**
     * Returns a signed-in teacher of the class that the page shows. The teacher sends HTTP requests without a browser.
     */
    protected static Teacher teacherOf(Page classPage) {
        return Teacher.signedIn(server.visitor(), URI.create(classPage.url()).getPath());
    }

    /** Joins the teacher's class in a new browser context, and returns the page of the student's seat. */
    protected Page studentOf(Teacher teacher) {
        Page page = open("/join/" + teacher.code());
        go(page, "#join");
        return page;
    }

    /** Returns the x and y coordinates of the centre of one character of the board. */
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
