package dev.labarcade.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PhonesIT extends BrowserTest {

    private static void assertInView(Page page, String... parts) {
        for (String part : parts) {
            expect(page, part).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
        }
    }

    @Test
    void aLargeFieldIsEnlargedAndPannedWithItsLettersInViewAndTheCellIsNudged() {
        Page page = open(phone(), "/play/hunt?seed=1&size=26");
        BoundingBox frame = page.locator("#stage").boundingBox();
        double[] cell = pointOf(page, 24, 48);
        page.touchscreen().tap(cell[0], cell[1]);
        expect(page, "#act").hasText("Dig at XX");

        page.tap("#zoom");
        for (String way : List.of("right", "right", "right", "up")) {
            page.tap("[aria-label='One cell " + way + "']");
        }

        expect(page, "#act").hasText("Dig at ZW");
        assertInView(page, "#marker", "#act");
        assertThat(page.locator("#marker").boundingBox().height).isGreaterThan(24);
        assertThat(page.locator("#stage").boundingBox().height).isCloseTo(frame.height, Offset.offset(1.0));
        assertThat(page.locator(".across").boundingBox().y).isCloseTo(frame.y, Offset.offset(2.0));
        assertThat(page.locator(".down").boundingBox().x).isCloseTo(frame.x, Offset.offset(2.0));
        page.tap("#act");
        expectTurn(page, 1);
        cell = pointOf(page, 22, 46);
        page.touchscreen().tap(cell[0], cell[1]);
        expect(page, "#act").hasText("Dig at WV");
        assertThat(logOf(page)).containsExactly("ZW");
    }

    @ParameterizedTest
    @ValueSource(strings = {"birds", "hunt?size=26", "explorer?world=random", "letters"})
    void onItsSideAPhoneShowsBoardPromptAndButtonsTogetherAndANoticeCoversNoBoard(String game) {
        for (Browser.NewContextOptions device : List.of(phone(), laptop(), phone().setViewportSize(844, 340))) {
            Page page = open(device, "/play/" + game);
            page.click("[name=undo]");
            expect(page, "#notice").containsText("nothing to undo");

            BoundingBox notice = page.locator("#notice").boundingBox();
            BoundingBox board = page.locator("#board").boundingBox();
            assertThat(notice.y >= board.y + board.height || notice.x >= board.x + board.width)
                    .isTrue();
            if (page.viewportSize().height == 340) {
                assertInView(page, "#board", "#prompt", "#command", "#buttons");
            }
        }
    }

    @Test
    void allOfTheExplorersFindsCanBeReadByTheKeyboardToo() {
        Page page = open(phone(), "/play/explorer");
        type(page, "esseeeennnnwwwnwwwwwwwssssss", 28);

        page.focus("#scroll");
        page.keyboard().press("Shift+Tab");
        IntStream.range(0, 30).forEach(press -> page.keyboard().press("ArrowRight"));

        expect(page, "#notes li").hasCount(4);
        assertInView(page, "#notes li:last-child");
        expectTurn(page, 28);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void steppingAndShowingSecretsKeepYourPlace(boolean withScripts) {
        Page page =
                open(phone().setJavaScriptEnabled(withScripts), "/replay/hunt?seed=7&size=26&commands=aa%0Abb&step=0");
        page.locator("#secrets").scrollIntoViewIfNeeded();

        page.click("#secrets");
        expect(page, "#secrets").hasText("Hide secrets");
        assertInView(page, "#draws", "#forward");
        page.click(withScripts ? "#forward" : "text=Forward, and stay here");

        expect(page, "#position").containsText("Step 1 of 2");
        expect(page, "#secrets").hasText("Hide secrets");
        assertInView(page, "#variables");
    }

    @Test
    void theSeedFieldShowsOnlyWhereItDoesSomething() {
        Page page = open(phone().setJavaScriptEnabled(false), "/play/explorer");
        expect(page, ".columns [name=seed]").isHidden();

        page.selectOption("[name=world]", "random");

        expect(page, ".columns [name=seed]").isVisible();
    }

    @Test
    void onTheSmallestPhoneTheDigButtonFitsAndTodaysPuzzlesAreInView() {
        Page page = open(phone().setViewportSize(320, 640), "/");
        assertInView(page, "#today");
        page.navigate(site + "/play/hunt?size=5");

        assertInView(page, "#act");
        expect(page, "#act").hasCSS("border-style", "dashed");
        expect(page, "[name=undo]").hasCSS("border-style", "solid");
    }

    @Test
    void aQuickTapOnTheNextKeyIsNoDoubleTap() {
        Page page = open(phone(), "/play/letters?seed=1");
        page.locator("[value=a]").scrollIntoViewIfNeeded();
        BoundingBox key = page.locator("[value=a]").boundingBox();

        page.touchscreen().tap(key.x + key.width - 4, key.y + 20);
        page.touchscreen().tap(key.x + key.width + 10, key.y + 20);

        expectTurn(page, 2);
        assertThat(logOf(page)).containsExactly("a", "b");
    }
}
