package dev.labarcade.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that links lead to the game or page that their text promises. */
class LinksTest extends WebTest {

    @Test
    void linksToTheSameHuntHaveTheSizeChosenAtThePrompt() {
        Tab tab = visitor().open("/play/hunt?seed=7");
        assertThat(tab.shown().text("#links")).contains("Challenge a friend");
        tab.send("x");

        Reply unfinished = tab.send("12 8");
        Reply ended = tab.send("q");
        Reply replay = visitor().get("/runs/" + tab.runId() + "?step=0");

        assertThat(List.of(
                        unfinished.attribute("#again", "href"),
                        unfinished.attribute("#challenge", "value"),
                        ended.attribute("#challenge", "value"),
                        replay.attribute("a:containsOwn(Play this seed)", "href")))
                .allMatch(link -> link.contains("/play/hunt?seed=7&size=12x8&"));
        assertThat(tab.reload().html().select("#challenge")).hasSize(1);
        tab.undo();
        assertThat(tab.undo().attribute("#again", "href")).doesNotContain("size");
    }

    @ParameterizedTest
    @CsvSource({
        "birds, stage=4, stage=10",
        "hunt, size=5, treasures=1&repeats=allow&marks=x",
        "letters, clue=off, clue=on"
    })
    void playItFirstOpensTheGameThatTheAssignmentDescribes(String game, String open, String described) {
        Visitor player = visitor();
        player.open("/play/" + game + "?" + open).send("n");

        Reply page = player.get(player.get("/learn/" + game).attribute("a:containsOwn(Play it first)", "href"));

        assertThat(page.turn()).isZero();
        assertThat(page.attribute("#again", "href")).contains(described).doesNotContain(open);
    }

    @ParameterizedTest
    @CsvSource({
        "birds?stage=1, birds, Press",
        "birds?stage=6, birds, cat",
        "hunt?size=5, hunt, Choose the size",
        "letters?clue=off, letters, lets its secret slip"
    })
    void howToPlayTellsOnlyOfWhatTheseOptionsHave(String without, String with, String words) {
        String section = "section:has(h2:containsOwn(How to play))";

        assertThat(visitor().get("/play/" + with).text(section)).contains(words);
        assertThat(visitor().get("/play/" + without).text(section)).doesNotContain(words);
    }

    @Test
    void anOpeningScreensAddressKeepsItsRunAndItsSeed() {
        Visitor player = visitor();
        Tab first = player.open("/play/birds?seed=7");
        Tab reloaded = player.open(first.path() + "&seed=7");
        first.send("n");

        assertThat(reloaded.send("n").status()).isEqualTo(200);
        assertThat(logOf(first)).containsExactly("n");
        assertThat(player.get("/play/birds?run=nope&seed=7").status()).isEqualTo(404);
    }

    @ParameterizedTest
    @CsvSource({
        "/join/, /join",
        "/Join, /join",
        "/JOIN/, /join",
        "/play/birds/?seed=7, /play/birds?seed=7",
        "/Play/Birds., /play/birds",
        "/learn/hunt), /learn/hunt",
        "/Teacher/, /teacher",
        "/privacy%20, /privacy"
    })
    void anAddressWithCapitalsOrAStrayEndingLeadsToItsPage(String typed, String meant) {
        assertThat(visitor().get(typed).header("Location")).isEqualTo(meant);
    }

    @Test
    void soDoesAReplaysWhoseIdKeepsItsCapitals() {
        Tab tab = visitor().open("/play/birds");
        tab.send("n");

        assertThat(visitor().get("/Runs/" + tab.runId() + ".").header("Location"))
                .isEqualTo("/runs/" + tab.runId());
    }
}
