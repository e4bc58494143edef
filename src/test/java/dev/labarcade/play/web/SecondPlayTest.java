package dev.labarcade.play.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.games.hunt.Hunt;
import dev.labarcade.games.letters.Letters;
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

/** Tests the features for returning players, such as best scores and the list of older runs. */
@Tag("storage")
class SecondPlayTest extends WebTest {

    /** The commands that walk to all five treasures of the fixed world. */
    private static final String ALL_FIVE = "esseeeennnnwwwnwwwwwwwssssss" + "wwwnnnnnnnnnn";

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

    private static String treasureOf(int seed, int size) {
        return Played.start(new Hunt(), "seed=" + seed + "&size=" + size).variable("treasures");
    }

    @ParameterizedTest
    @CsvSource({
        "/today/birds, 404",
        "/today/chess, 404",
        "/today/hunt?day=2999-01-01, 400",
        "/today/hunt?day=friday, 400",
        "/today?day=2999-01-01, 400",
        "/stats?day=2026-02-30, 400",
        "/stats?day=-999999999-01-01, 400",
        "/today?day=2025-12-31, 400",
        "/?older=-1, 400"
    })
    void whatIsNoPuzzleIsRefused(String path, int status) {
        assertThat(player.get(path).status()).isEqualTo(status);
    }

    @Test
    void aBestIsOfOneKindOfGameAndCountsNoHelp() {
        Tab honest = played("/play/hunt?seed=7", "5", "aa", "ab", "ce");
        Tab hinted = player.open("/play/hunt?seed=8&size=5");
        hinted.hint();
        hinted.send(treasureOf(8, 5));
        Tab undone = played("/play/hunt?seed=9&size=5", "aa");
        undone.undo();
        undone.send(treasureOf(9, 5));
        player.post("/runs/" + undone.runId() + "/fork");
        played("/play/hunt?seed=1&size=26", "pk");

        assertThat(honest.shown().text("#best")).endsWith("is 3 tries.");
        assertThat(undone.reload().text("#best")).endsWith("is 3 tries.");
        assertThat(played("/play/hunt?seed=10&size=5", "aa", treasureOf(10, 5))
                        .shown()
                        .text("#best"))
                .endsWith("is 2 tries.");
        assertThat(player.get("/").text(".best")).isEqualTo("Your best: 2 tries (5 by 5); 1 try (26 by 26)");
        assertThat(visitor().get("/").has(".best")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "hunt?seed=7&size=5, q, hunt?seed=7&size=5&new, ce",
        "hunt?seed=7, 5 aa ea, hunt?seed=7&size=5&marks=distance, ce",
        "letters?seed=1, a, letters?seed=1&clue=off, p",
        "explorer?seed=1, n, explorer?seed=2, " + ALL_FIVE
    })
    void aSecondGoAtTheSameAnswerSetsNoBest(String first, String firstMoves, String second, String moves) {
        played("/play/" + first, firstMoves.split(" "));

        Reply won = played("/play/" + second, moves.split(second.startsWith("explorer") ? "" : " "))
                .reload();

        assertThat(won.text("main")).contains("You had a head start");
        assertThat(player.get("/").has(".best")).isFalse();
        assertThat(player.get("/").text("#recent li:first-child")).contains("with a head start");
    }

    @Test
    void nothingLearnedInASecondRunSetsABestInTheFirst() {
        Tab first = played("/play/hunt?seed=7&size=5", "aa");
        played("/play/hunt?seed=7&size=5&new", "q");

        assertThat(first.send("ce").has("#best")).isFalse();
    }

    @Test
    void aBestStaysWhenItsGameIsPlayedAgain() {
        played("/play/explorer", ALL_FIVE.split(""));
        played("/play/hunt?seed=7&size=5", "aa", "ce");

        played("/play/explorer?new", "n");
        played("/play/hunt?seed=7&size=5", "ce");

        assertThat(player.get("/").html().select(".best").eachText())
                .containsExactly("Your best: 2 tries (5 by 5)", "Your best: " + ALL_FIVE.length() + " steps");
    }

    @ParameterizedTest
    @CsvSource({"/runs/ID?secrets=on, false", "/replay/hunt?seed=7&size=5&secrets=on, false", "/runs/ID, true"})
    void lookingAtTheSecretsOfAGameUnderWaySetsNoBest(String replay, boolean setsABest) {
        Tab tab = played("/play/hunt?seed=7&size=5", "aa");
        visitor().get("/runs/" + tab.runId() + "?secrets=on");

        player.get(replay.replace("ID", tab.runId()));

        assertThat(tab.send("ce").has("#best")).isEqualTo(setsABest);
    }

    @ParameterizedTest
    @CsvSource({
        "/replay/hunt?seed=7&commands=5%0Ace, hunt?seed=7&size=5, ce, false",
        "/runs/ID, hunt?seed=7&size=5, ce, false",
        "/runs/ID/review, hunt?seed=7&size=5&marks=distance, ce, false",
        "/play/letters?seed=1, letters?seed=1&clue=off, p, false",
        "/replay/hunt?seed=1&size=5&secrets=on, hunt?seed=1&size=26, pk, true"
    })
    void anAnswerThatWasSeenBeforeTheFirstMoveSetsNoBest(String page, String game, String answer, boolean setsABest) {
        Tab friends = visitor().open("/play/hunt?seed=7&size=5");
        friends.send("ce");
        player.get(page.replace("ID", friends.runId()));

        played("/play/" + game, answer);

        assertThat(player.get("/").has(".best")).isEqualTo(setsABest);
    }

    @Test
    void theSameSeedOnAnotherFieldIsNoHeadStartAndNorIsWatchingParAfterAWin() {
        played("/play/hunt?seed=1&size=5", "q");
        Tab tab = played("/play/hunt?seed=1&size=26", "pk");
        player.get("/runs/" + tab.runId() + "/review");
        tab.undo();

        assertThat(tab.send("pk").text("#ending"))
                .contains("Your best without help is 1 try.")
                .doesNotContain("head start");
    }

    @Test
    void aDamagedListOfSeenAnswersIsIgnored() {
        player.cookies().put("arcade_seen", "..%20!.x");

        assertThat(player.get("/replay/hunt?seed=8&size=5").status()).isEqualTo(200);
        assertThat(player.cookies().get("arcade_seen")).hasSize(8);
    }

    @Test
    void theLetterGameSetsNoBestWhileItPrintsItsAnswer() {
        assertThat(played("/play/letters?seed=1", "p", "n").shown().has("#best"))
                .isFalse();
        assertThat(player.get("/").has(".best")).isFalse();
    }

    @Test
    void aLaterRoundDoesNotShowTheFirstRoundsScoreAsItsOwn() {
        Tab tab = played("/play/letters?seed=1&clue=off", "m", "p", "y");
        String secret = Played.start(new Letters(), "seed=1").keys("py").variable("secret");

        assertThat(tab.shown().text("#win")).isEmpty();
        assertThat(tab.send("1", "2", "3", secret).text("#win")).startsWith("Par is 5 turns. Round 1 took 2,");
    }

    @Test
    void aWinWithHelpSaysSoAtOnceAndOnTheMenu() {
        Tab tab = player.open("/play/letters?seed=1&clue=off");
        tab.hint();

        assertThat(tab.send("p").text("#win")).contains("You used 1 hint.");
        assertThat(player.get("/").text("#recent")).contains("found in 1 turn, with 1 hint");
        assertThat(player.get("/").text(".cards")).contains("found in 1 turn, with 1 hint");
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
        assertThat(tab.shown().text("#win")).startsWith("Par is 5 turns. You took 2, which is 3 under par!");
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
    void playingAgainKeepsTheSizeAndTheMenuHasEveryBest() {
        for (int size = 5; size <= 8; size++) {
            Tab tab = played("/play/hunt?seed=7", String.valueOf(size), "q");
            assertThat(tab.shown().attribute("#ending .primary", "href")).contains("size=" + size + "x" + size);
            played("/play/hunt?seed=" + 10 * size + "&size=" + size, treasureOf(10 * size, size));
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
