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
                        run -> assertThat(run).contains("stage 6, seed 9"));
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
        assertThat(tab.reload().attribute("#fairer a", "href")).isEqualTo("/play/letters?new&clue=off");
        assertThat(tab.reload().attribute("#leave-game", "href")).isEqualTo("/");

        assertThat(tab.send("p").text("#description")).contains("press Enter");
        assertThat(tab.reload().has("#leave-game")).isFalse();
        assertThat(tab.send("n").attribute("#harder", "href")).isEqualTo("/play/letters?new&clue=off");
    }

    @Test
    void onlyHelpBeforeTheScoreCountsAgainstIt() {
        Tab tab = played("/play/letters?seed=1&clue=off", "m", "p");
        assertThat(tab.shown().text("#win")).startsWith("Par is 5 turns. You took 2: 3 under par!");
        tab.send("y");

        while (!tab.shown().has("[value=y].primary")) {
            tab.send(Played.find("Guess (\\w)\\.$", tab.hint().text("#log")));
        }

        Reply end = tab.send("n");

        assertThat(end.text(".result"))
                .contains("You played 2 rounds, and found the first letter in 2 turns.", "3 under par");
        assertThat(end.text("#ending")).doesNotContain("You used");
        assertThat(player.get("/").text(".best")).isEqualTo("Your best: 2 turns (without the clue)");
    }

    @Test
    void theFirstGoAtADaysPuzzleIsItsResultAndTheNextIsPractice() {
        String path = player.get("/today/hunt").header("Location");
        assertThat(player.get(path).text("#puzzle")).isEqualTo("Today's puzzle");
        Reply first = played(path, "q").shown();
        assertThat(first.text("#ending .primary")).isEqualTo("Play a random one like it");
        assertThat(player.get(path).text("#puzzle")).isEqualTo("Today's puzzle (practice)");

        Reply second = played(path, Played.find("star: (\\w\\w)", first.text("#description")))
                .reload();

        assertThat(second.text("#ending")).contains("in 1 try", "This was practice");
        assertThat(second.has("#share, #best")).isFalse();
        assertThat(player.get("/").text("#today")).contains("Gave up");
        assertThat(player.follow(player.get("/today/hunt")).text("#share")).contains("gave up");
    }

    @Test
    void playingAgainKeepsTheSizeAndTheMenuHasEveryBest() {
        for (int size = 5; size <= 8; size++) {
            Tab tab = played("/play/hunt?seed=7", String.valueOf(size), "q");
            String treasure = Played.find("star: (\\w\\w)", tab.shown().text("#description"));
            assertThat(tab.shown().attribute("#ending .primary", "href")).contains("size=" + size + "x" + size);
            played("/play/hunt?seed=7&size=" + size, treasure);
        }

        assertThat(player.get("/").text(".best")).contains("5 by 5", "6 by 6", "7 by 7", "8 by 8");
    }

    @Test
    void theBirdsDialogueSaysWhatHappenedAndTheTranscriptDoesNot() {
        Tab tab = played("/play/birds?seed=7", "nnnnncn".split(""));

        assertThat(tab.reload().text("#log"))
                .containsSubsequence(
                        "A bird landed on perch 7.",
                        "A bird landed on perch 6, and the one on perch 7 left.",
                        "on perch 7, and left at once.",
                        "No bird came, and none left.",
                        "The cat came.",
                        "The cat has scared every bird away.");
        assertThat(player.get("/runs/" + tab.runId() + "/transcript.txt").body())
                .doesNotContain("perch");
    }

    @Test
    void theTrollWatchesTheHuntAndIsThereToLoseIt() {
        Tab tab = played("/play/hunt?seed=7", "5");

        assertThat(tab.shown().text("#portrait")).contains("(o) (o)");
        assertThat(tab.send("ce").text("#ending pre")).contains("(x) (x)");
    }
}
