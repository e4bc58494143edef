package dev.labarcade.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import dev.labarcade.support.Programs;
import dev.labarcade.support.Teacher;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The Firefox that is installed, by WebDriver BiDi. */
@Tag("slow")
class FirefoxIT extends BrowserTest {

    @Test
    void aStudentJoinsAndPlaysAWholeGameByKeysAndClicks() {
        Teacher teacher = Teacher.withClass(server.visitor(), "Foxes");
        teacher.act("/activities", "game", "hunt", "seed", "7", "size", "5");
        BrowserType.LaunchOptions installed = new BrowserType.LaunchOptions()
                .setChannel("moz-firefox")
                .setExecutablePath(Programs.need("firefox-esr", "firefox"));

        try (Browser firefox = playwright.firefox().launch(installed)) {
            Page page = firefox.newPage();
            page.navigate(server.url() + "/join");
            page.fill("[name=code]", teacher.code());
            page.keyboard().press("Enter");
            page.click("#join");
            page.click("#activity");
            page.waitForURL("**/play/hunt*");

            page.click("[name=hint]");
            expectTurn(page, 1);
            type(page, "aa\n", 2);
            double[] treasure = pointOf(page, 5, 6);
            page.mouse().click(treasure[0], treasure[1]);

            expect(page, ".ending").containsText("Beat the troll in 2 tries.");
            assertThat(logOf(page)).containsExactly("HINT", "aa", "CE");
        }
        assertThat(teacher.table().text("tbody tr")).contains("Beat the troll in 2 tries");
    }
}
