package dev.labarcade.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.Media;
import com.microsoft.playwright.options.ReducedMotion;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Visitor;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutIT extends BrowserTest {

    static Stream<Arguments> games() {
        return Stream.of(
                Arguments.of("birds?seed=42", List.of("n", "n", "n", "n", "c", "x", "n")),
                Arguments.of("hunt?seed=1&size=26", List.of("aa\n", "x\n", "zz\n")),
                Arguments.of("hunt?seed=1&size=26&marks=distance", List.of("aa\n", "zz\n")),
                Arguments.of("explorer", List.of("e", "s", "s", "x", "w")),
                Arguments.of("letters?seed=1", List.of("a", "5", "q", "o")));
    }

    private static double[] places(Page page) {
        return Stream.of("#board", "#command", "#buttons")
                .map(part -> page.locator(part).boundingBox())
                .flatMapToDouble(box -> DoubleStream.of(box.x, box.y, box.width, box.height))
                .toArray();
    }

    @ParameterizedTest
    @MethodSource("games")
    void boardPromptAndFieldAreInViewTogetherAndNothingJumps(String game, List<String> moves) {
        for (Browser.NewContextOptions device : List.of(laptop(), phone())) {
            Page page = open(device, "/play/" + game);
            double[] first = places(page);
            for (int i = 0; i < moves.size(); i++) {
                type(page, moves.get(i), i + 1);
                // The browser rounds the width of each span to 1/64 of a pixel.
                assertThat(places(page)).containsExactly(first, Offset.offset(0.25));
            }
            for (String part : List.of("#board", "#prompt", "#command")) {
                expect(page, part).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.999));
                assertThat(page.locator(part).evaluate("e => e.scrollWidth <= e.clientWidth + 1"))
                        .as(part)
                        .isEqualTo(true);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void onAPhoneButtonsAreThumbSizedAndTheKeyboardStaysShut(String game) {
        Page page = open(phone(), "/play/" + game);
        for (Locator button : page.locator("button:visible").all()) {
            assertThat(List.of(button.boundingBox().width, button.boundingBox().height))
                    .allMatch(size -> size >= 43.9);
        }
        page.tap("button[name=command] >> nth=0");
        expectTurn(page, 1);
        expect(page, "#command").not().isFocused();
        expect(page, "html").hasCSS("touch-action", "manipulation");
        expect(page, "#board").hasCSS("white-space", "pre");
        expect(page, "#board").hasCSS("font-variant-ligatures", "none");
    }

    @ParameterizedTest
    @MethodSource("games")
    void zoomingTheBrowserInMakesTheBoardLarger(String game) {
        Page page = open("/play/" + game);
        String size = "parseFloat(getComputedStyle(document.querySelector('#board')).fontSize)";
        double unzoomed = ((Number) page.evaluate(size)).doubleValue();

        for (double zoom : List.of(1.5, 1.75, 2.0, 3.0)) {
            page.setViewportSize((int) (1366 / zoom), (int) (650 / zoom));

            assertThat(zoom * ((Number) page.evaluate(size)).doubleValue())
                    .as("zoomed %s times", zoom)
                    .isGreaterThan(unzoomed);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "667, 331, letters?seed=1, az",
        "1280, 590, explorer, esseeeennnnwwwnwwwwwwwsssssswwwnnnnnnnnnnq",
        "1366, 625, explorer, esseeeennnnwwwnwwwwwwwsssssswwwnnnnnnnnnnq"
    })
    void onAShortScreenTheDialogueHasTwoLinesAndCoversNothing(int width, int height, String game, String keys) {
        Page page = open((width < 1000 ? phone() : laptop()).setViewportSize(width, height), "/play/" + game);
        type(page, keys, keys.length());

        BoundingBox above = page.locator(".now").boundingBox();
        BoundingBox dialogue = page.locator("#scroll").boundingBox();
        BoundingBox below = page.locator(".ending, #console:visible").boundingBox();
        assertThat(dialogue.height).isGreaterThan(40);
        assertThat(dialogue.y).isBetween(above.y + above.height, below.y - dialogue.height);
        expect(page, "#buttons").isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
    }

    @Test
    void aGamesReplyIsAsLargeAsAHintAndIsSelectedLikeAnyText() {
        Page page = open(phone(), "/play/explorer");
        type(page, "x", 1);
        page.click("button:has-text('Hint')");
        expectTurn(page, 2);

        String fontSize = "element => getComputedStyle(element).fontSize";
        Locator reply = page.locator("#log .command p").last();
        assertThat(reply.evaluate(fontSize))
                .isEqualTo(page.locator("#log .hint p").last().evaluate(fontSize));
        reply.click();
        assertThat(page.evaluate("getSelection().toString()")).isEqualTo("");
    }

    @Test
    void theSiteCanBeAddedToAHomeScreenWithItsNameAndIcons() {
        Page page = open(phone(), "/");

        assertThat(page.evaluate("""
                async () => {
                    const address = document.querySelector("link[rel=manifest]").href;
                    const manifest = await (await fetch(address)).json();
                    const facts = [manifest.name, new URL(manifest.start_url, address).pathname];
                    const appleIcon = document.querySelector("link[rel=apple-touch-icon]").href;
                    for (const source of [...manifest.icons.map(icon => icon.src), appleIcon]) {
                        const image = Object.assign(new Image(), { src: new URL(source, address) });
                        await image.decode();
                        facts.push(image.width);
                    }
                    return facts;
                }""")).isEqualTo(List.of("Lab Arcade", "/", 192, 512, 192));
    }

    @Test
    void theOnlyMotionRespectsReducedMotion() {
        Page page = open(laptop().setReducedMotion(ReducedMotion.REDUCE), "/play/birds");
        type(page, "q", 1);
        expect(page, ".ending").hasCSS("animation-name", "none");
        expect(page, ".portrait").hasCSS("animation-name", "none");
    }

    @ParameterizedTest
    @MethodSource("games")
    void aFirstVisitWeighsAtMost60KbAndAMoveAtMost14Kb(String game, List<String> moves) {
        Page page = open("/play/" + game);
        String weights = "performance.getEntries().filter(e => e.transferSize).map(e => e.transferSize)";
        assertThat((Integer) page.evaluate(weights + ".reduce((a, b) => a + b)"))
                .isBetween(20_000, 60_000);
        for (int i = 0; i < moves.size(); i++) {
            type(page, moves.get(i), i + 1);
            assertThat((Integer) page.evaluate(weights + ".at(-1)")).isBetween(500, 14_000);
        }
    }

    @Test
    void evenTheBusiestBoardWeighsAtMost14Kb() {
        Visitor player = server.visitor();
        Tab tab = player.open("/play/hunt?seed=1&size=26&marks=distance");
        Random random = new Random(1);
        for (int post = 0; post < 9; post++) {
            tab.send(Stream.generate(() -> "" + (char) ('a' + random.nextInt(26)) + (char) ('a' + random.nextInt(26)))
                    .filter(cell -> !cell.equals("pk"))
                    .limit(50)
                    .toArray(String[]::new));
        }
        player.with("Accept-Encoding", "gzip");
        Reply move = tab.post("command", "x");
        assertThat(move.status()).isEqualTo(200);
        assertThat(move.bytes().length + move.headers().toString().length()).isLessThanOrEqualTo(14_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"birds", "hunt", "explorer", "letters"})
    void anAssignmentsArtFitsAPhoneAndNoCommandIsCutOffInPrint(String game) {
        Page page = open(phone(), "/learn/" + game);
        String tooWide = "blocks => blocks.filter(block => block.scrollWidth > block.clientWidth + 1).length";
        assertThat(page.locator("table, pre:has(> code)").evaluateAll(tooWide)).isEqualTo(0);

        page.setViewportSize(700, 1_000);
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(page.locator(".code-block, .copyable").evaluateAll(tooWide)).isEqualTo(0);
    }
}
