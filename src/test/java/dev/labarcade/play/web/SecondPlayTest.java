package dev.labarcade.play.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Played;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What brings a player back: the day's puzzles, their best scores, and their older runs. */
@Tag("storage")
class SecondPlayTest extends WebTest {

    private Visitor player;

    @BeforeEach
    void arrive() {
        player = visitor();
    }

    private Tab played(String path, String... commands) {
        Tab tab = player.open(path);
        tab.send(commands);
        return tab;
    }

    @ParameterizedTest
    @CsvSource({"hunt, size=14x14", "explorer, world=random", "letters, clue=off"})
    void aDaysPuzzleIsTheSameForAllAndAnotherTheNextDay(String game, String option) {
        String today = player.get("/today/" + game).header("Location");
        String earlier = player.get("/today/" + game + "?day=2026-01-01").header("Location");

        assertThat(player.get("/").html().select("#today a").eachAttr("href"))
                .hasSize(3)
                .contains("/today/" + game);
        assertThat(today)
                .contains(option)
                .isEqualTo(visitor().get("/today/" + game).header("Location"))
                .isNotEqualTo(earlier);
    }

    @Test
    void aDaysSeedNeverChanges() {
        assertThat(player.get("/today/hunt?day=2026-01-01").header("Location"))
                .startsWith("/play/hunt?seed=1306019291&");
    }

    @Test
    void theLineToShareHasTheResultAndNoSpoilerAndTheLinkLeadsBackToIt() {
        String path = player.get("/today/hunt").header("Location");
        Tab tab = played(path, "aa");
        tab.undo();
        while (!tab.shown().has(".ending")) {
            tab.send(Played.find("Dig at (\\w\\w)\\.$", tab.hint().text("#log")));
        }

        String line = tab.shown().text("#share");

        assertThat(line)
                .matches(
                        "The Troll's Treasure, (\\S+): [1-3] tr(y|ies) \\(par 3\\), 1 undo and [0-3] hints?\\. http://localhost/today/hunt\\?day=\\1");
        assertThat(visitor().get(Played.find("localhost(.*)", line)).header("Location"))
                .isEqualTo(path);
        assertThat(player.follow(player.get("/today/hunt")).text("#share")).isEqualTo(line);
        assertThat(player.get("/").text("#today")).contains("Beat the troll");
        assertThat(played("/play/hunt?seed=7&size=14", "q").shown().has("#share"))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "/today/birds, 404",
        "/today/chess, 404",
        "/today/hunt?day=2999-01-01, 400",
        "/today/hunt?day=friday, 400",
        "/?older=-1, 400"
    })
    void whatIsNoPuzzleIsRefused(String path, int status) {
        assertThat(player.get(path).status()).isEqualTo(status);
    }

    @Test
    void aBestIsOfOneKindOfGameAndCountsNoHelp() {
        Tab honest = played("/play/hunt?seed=7", "5", "aa", "ab", "ce");
        Tab hinted = player.open("/play/hunt?seed=7&size=5");
        hinted.hint();
        hinted.send("ce");
        Tab undone = played("/play/hunt?seed=7&size=5", "aa");
        undone.undo();
        undone.send("ce");
        player.post("/runs/" + undone.runId() + "/fork");
        played("/play/hunt?seed=1&size=26", "pk");

        assertThat(honest.shown().text("#best")).endsWith("is 3 tries.");
        assertThat(undone.reload().text("#best")).endsWith("is 3 tries.");
        assertThat(played("/play/hunt?seed=7&size=5", "aa", "ce").shown().text("#best"))
                .endsWith("is 2 tries.");
        assertThat(player.get("/").text(".best")).isEqualTo("Your best: 2 tries (5 by 5); 1 try (26 by 26)");
        assertThat(visitor().get("/").has(".best")).isFalse();
    }

    @Test
    void runsCanBeToldApartAndOlderOnesReached() {
        played("/play/birds?seed=9&stage=6", "n");
        played("/play/explorer?seed=9", "n");
        IntStream.rangeClosed(1, 20).forEach(seed -> played("/play/hunt?seed=" + seed, "8x5"));

        Reply menu = player.get("/");
        Reply older = player.get(menu.attribute("#older", "href").replace("#recent", ""));

        assertThat(menu.text("#recent li:first-child")).contains("8 by 5, seed 20");
        assertThat(older.html().select("#recent li").eachText())
                .satisfiesExactly(
                        run -> assertThat(run).doesNotContain("seed"),
                        run -> assertThat(run).contains("stage=6, seed=9"));
        assertThat(older.has("#older")).isFalse();
    }

    @Test
    void aHintLightsUpTheCellsThatFitUntilTheNextMove() {
        Tab tab = played("/play/hunt?seed=7&size=5", "aa");
        String board = tab.shown().board();

        assertThat(tab.hint().html().select("#board .lit")).hasSize(2);
        assertThat(tab.reload().html().select("#board .lit")).hasSize(2);
        assertThat(tab.shown().board()).isEqualTo(board);
        assertThat(tab.send("bb").has(".lit")).isFalse();
    }

    @Test
    void aMarkIsDimmedOnceItsTreasureIsFound() {
        Tab tab = played("/play/hunt?seed=7&size=5&treasures=2&marks=distance", "be");
        assertThat(tab.shown().text("#board .trail")).isEqualTo("1");
        assertThat(tab.reload().text("main")).contains("rounded");

        assertThat(tab.send("ce").has("#board .trail")).isFalse();
        assertThat(tab.send("de").has("#board .trail")).isTrue();
        assertThat(tab.shown().text("#notes")).endsWith("BE 1.00 (found since)").containsOnlyOnce("found since");
    }

    @Test
    void theLetterGameCanBeLeftAndOffersItselfWithoutTheClue() {
        Tab tab = played("/play/letters?seed=1", "m");
        assertThat(tab.reload().attribute("#leave-game", "href")).isEqualTo("/");

        assertThat(tab.send("p").text("#description")).contains("press Enter");
        assertThat(tab.reload().has("#leave-game")).isFalse();
        assertThat(tab.send("n").attribute("#harder", "href")).isEqualTo("/play/letters?new&clue=off");
    }
}
