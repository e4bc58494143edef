package dev.labarcade.play.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.engine.Command;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.review.GameReview;
import dev.labarcade.support.Played;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the daily puzzles, their results, and the pages that show the results. */
@Tag("storage")
class PuzzlesTest extends WebTest {

    private final LocalDate today = LocalDate.now(ZoneOffset.UTC);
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

    private Tab open(String game, LocalDate day) {
        return new Tab(player, player.follow(player.get("/today/" + game + "?day=" + day)));
    }

    /** Plays the moves that the hints would give, without asking for a hint. */
    private Tab solve(String game, LocalDate day) {
        Tab tab = open(game, day);
        for (Command command : GameReview.byTheHints(new Puzzle(games.named(game), day).setup())
                .commands()) {
            tab.send(command.text());
        }
        return tab;
    }

    private void solveOnItsOwnDay(String game, int daysAgo) {
        db.sql("UPDATE results SET done_at = done_at - ? WHERE run_id = ?")
                .params(
                        Duration.ofDays(daysAgo).toNanos() / 1_000,
                        solve(game, today.minusDays(daysAgo)).runId())
                .update();
    }

    private String todaysTreasure() {
        return new Played(new Puzzle(games.named("hunt"), today).setup().start()).variable("treasures");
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
                        "The Troll's Treasure, (\\S+): [1-3] tr(y|ies) \\(par 3\\), with 1 undo and [1-3] hints?\\. http://localhost/today/hunt\\?day=\\1");
        assertThat(visitor().get(Played.find("localhost(.*)", line)).header("Location"))
                .isEqualTo(path);
        assertThat(player.follow(player.get("/today/hunt")).text("#share")).isEqualTo(line);
        assertThat(player.get("/").text("#today")).containsPattern("✓ The Troll's Treasure [1-3] tr");
        assertThat(played("/play/hunt?seed=7&size=14", "q").shown().has("#share"))
                .isFalse();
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
    void givingUpStaysTheResultAfterAnUndoAndADigAtTheRevealedCell() {
        Tab tab = open("hunt", today);
        tab.send("q");
        tab.undo();

        Reply won = tab.send(todaysTreasure());

        assertThat(won.text("#what-counts")).isEqualTo("Your result is your first finish: gave up.");
        assertThat(won.text("#share")).contains("gave up");
        assertThat(won.has(".squares")).isFalse();
        assertThat(player.get("/").html().select("#today, #streak").text())
                .contains("Gave up", "start a streak")
                .doesNotContain("1 try");
        assertThat(player.get("/stats").text("#solved")).isEqualTo("0");
    }

    @Test
    void aWinStaysTheResultAfterItIsUndoneAndBettered() {
        Tab tab = open("letters", LocalDate.of(2026, 1, 2));
        String secret = new Played(new Puzzle(games.named("letters"), LocalDate.of(2026, 1, 2))
                        .setup()
                        .start())
                .variable("secret");
        tab.send("1", secret);
        tab.undo();
        tab.undo();

        Reply bettered = tab.send(secret);

        assertThat(bettered.text("#share")).contains(": 2 turns (par 5). ");
        assertThat(bettered.text(".squares")).isEqualTo("⬛🟩");
        assertThat(player.get("/today?day=2026-01-02").text(".solved small")).isEqualTo("2 turns (par 5)");
    }

    @Test
    void theFirstRunToFinishIsTheResultAndSaysThatItHadAHeadStart() {
        Tab first = open("hunt", today);
        first.send("no cell");
        Tab second = played(first.shown().attribute("#again", "href"), todaysTreasure());

        assertThat(second.shown().text("#share")).contains("1 try (par 3), with a head start.");
        assertThat(first.send(todaysTreasure()).text("#what-counts")).startsWith("This was practice.");
        assertThat(player.get("/today/hunt").header("Location")).isEqualTo(second.path());
    }

    @Test
    void aRunThatGoesOnFromAFriendsReplayIsNoResult() {
        Visitor friend = player;
        String run = solve("letters", today).runId();
        player = visitor();

        Reply fork = player.follow(player.post("/runs/" + run + "/fork"));

        assertThat(fork.text("#what-counts")).isEqualTo("This was practice.");
        assertThat(player.get("/stats").text("#played")).isEqualTo("0");
        assertThat(friend.get("/stats").text("#played")).isEqualTo("1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/today", "/stats"})
    void aResultWithHelpSaysSo(String page) {
        Tab tab = open("hunt", today);
        tab.send("no cell");
        tab.undo();
        tab.hint();
        tab.hint();
        tab.send(todaysTreasure());

        assertThat(player.get(page).text("main")).contains("1 try (par 3), with 1 undo and 2 hints");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hunt", "explorer", "letters"})
    void theWinItselfOffersSharingAReviewAndPractice(String game) {
        Reply won = solve(game, today).shown();

        assertThat(won.text("#share")).contains(today.toString()).doesNotContain("seed", "with");
        assertThat(won.text(".squares")).matches("[🟩🟨🟦 ]*🟩");
        assertThat(won.text("#streak")).isEqualTo("Your streak: 1 day.");
        assertThat(player.get(won.attribute("#review", "href")).text("#summary"))
                .contains("No move was wasted.");
        assertThat(player.get(won.attribute("#practise", "href")).text("#puzzle"))
                .isEqualTo("Today's puzzle (practice)");
        assertThat(player.get("/today").html().select("#today .solved")).hasSize(1);
        assertThat(player.get("/today").html().select("#today a")).hasSize(3);
    }

    @Test
    void aStreakCountsOnlyPuzzlesSolvedOnTheirOwnDayAndLastsUntilTodayIsOver() {
        for (int daysAgo : new int[] {1, 2, 4, 5, 6, 7}) {
            solveOnItsOwnDay("letters", daysAgo);
        }
        solveOnItsOwnDay("hunt", 1);
        solve("hunt", today.minusDays(3));
        open("hunt", today).send("q");

        assertThat(player.get("/stats").html().select(".figures dd").eachText()).containsExactly("9", "8", "2", "4");
        solve("letters", today);
        assertThat(player.get("/").text("#streak")).isEqualTo("Your streak: 3 days.");
    }

    @Test
    void aLaterRoundOfTheLetterPuzzleIsNotShownAsThePuzzle() {
        Tab tab = solve("letters", today);
        Setup setup = new Puzzle(games.named("letters"), today).setup();
        Played first = new Played(setup.start());
        tab.send("y");

        Reply won = tab.send(first.then(first.variable("secret"), "y").variable("secret"));

        assertThat(won.has(".ending")).isFalse();
        assertThat(won.text("#win")).contains("Round 1 took");
        assertThat(tab.send("n").has("#share")).isTrue();
    }

    @Test
    void aMissedDayEndsTheStreak() {
        solveOnItsOwnDay("letters", 2);

        assertThat(player.get("/stats").html().select(".figures dd").eachText()).containsExactly("1", "1", "0", "1");
    }

    @Test
    void theCalendarLeadsToEveryEarlierDayAndItsResultsAreCharted() {
        Reply january = player.get("/stats?day=2026-01-20");
        Reply day = player.get(january.attribute(".calendar a", "href"));
        Tab tab = new Tab(player, player.follow(player.get(day.attribute("#today a", "href"))));
        assertThat(tab.shown().text("#puzzle")).isEqualTo("The puzzle of 2026-01-01");

        tab.send(
                "aa",
                Played.start(games.named("hunt"), "seed=1306019291&size=14").variable("treasures"));

        assertThat(january.html().select(".calendar a")).hasSize(31);
        assertThat(january.html().expectFirst(".calendar td:has(a)").elementSiblingIndex())
                .as("1 January 2026 is a Thursday")
                .isEqualTo(3);
        assertThat(january.has("#previous-month")).isFalse();
        assertThat(january.attribute("#next-month", "href")).isEqualTo("/stats?day=2026-02-01#calendar");
        Reply later = player.get("/stats");
        assertThat(later.has("#next-month")).isFalse();
        assertThat(later.html().select(".calendar a")).hasSize(today.getDayOfMonth());
        assertThat(later.text(".chart")).isEqualTo("The Troll's Treasure 1 Jan 2 tries (par 3)");
        assertThat(later.attribute(".chart rect", "width")).startsWith("22.2");
    }

    @Test
    void aResultOutlastsItsExpiredRunButNotTheDeletionOfAllRuns() {
        db.sql("DELETE FROM runs WHERE id = ?")
                .param(solve("hunt", today).runId())
                .update();

        assertThat(player.get("/stats").text("#current-streak")).isEqualTo("1");
        assertThat(open("hunt", today).shown().text("#puzzle")).endsWith("(practice)");
        player.submit(player.get("/"), "#delete-runs");
        assertThat(player.get("/stats").text("#played")).isEqualTo("0");
        assertThat(solve("hunt", today).shown().text("#share")).contains("with a head start");
    }
}
