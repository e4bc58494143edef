package dev.labarcade.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Reply;
import dev.labarcade.support.Teacher;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Tests the results grid of a class that is too large for one page. */
@Tag("storage")
class TermPagesTest extends WebTest {

    private static List<String> aliasesOn(Reply page) {
        return page.html().select("#term tbody th a").eachText();
    }

    @Test
    void everyStudentIsOnOnePageAndTheTotalsAndTheExportCoverTheWholeClass() {
        Teacher teacher = Teacher.withClass(visitor(), "Large");
        Visitor browser = teacher.browser();
        String grid = teacher.classPath() + "/activities";
        for (int seed = 1; seed <= 100; seed++) {
            browser.post(grid, "game", "birds", "seed", String.valueOf(seed));
        }
        List<String> aliases = new ArrayList<>();
        for (int i = 0; i < 61; i++) {
            Visitor student = visitor();
            aliases.add(teacher.seat(student).text("#alias"));
            student.open("/play/birds?seed=1").send("q");
        }

        Reply first = browser.get(grid);
        Reply second = browser.get(first.attribute("#pages [aria-current] + a", "href"));

        List<String> shown = new ArrayList<>(aliasesOn(first));
        assertThat(shown).hasSize(60);
        shown.addAll(aliasesOn(second));
        assertThat(shown).containsExactlyInAnyOrderElementsOf(aliases);
        assertThat(second.html().select("#term thead small").eachText()).startsWith("61 done", "0 done");
        assertThat(second.html().select("#term td a").eachAttr("class")).containsExactly("done");
        assertThat(browser.get(grid + ".csv").body()).hasLineCount(62);
        assertThat(browser.get(grid + "?page=9").text("#pages [aria-current]")).isEqualTo("2");
        assertThat(browser.get(grid + "?page=two").status()).isEqualTo(400);
    }
}
