package dev.labarcade.play.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.engine.Run;
import dev.labarcade.engine.State;
import dev.labarcade.support.Played;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Tab;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameReviewTest extends WebTest {

    private Reply reviewOf(String game, String... commands) {
        Visitor player = visitor();
        Tab tab = player.open("/play/" + game);
        tab.send(commands);
        return player.get("/runs/" + tab.runId() + "/review");
    }

    private static List<String> moves(Reply review) {
        return review.html().select("#moves tr:has(td)").eachText();
    }

    @Test
    void eachGuessShowsTheLettersLeftAndOnlyTheFirstRoundIsReviewed() {
        Reply review = reviewOf("letters?seed=1&clue=off", "m", "c", "too long", "7", "t", "p", "y", "a");

        assertThat(moves(review))
                .containsExactly(
                        "1. M 26 13 🟨 Ruled out 13 M",
                        "2. C 13 13 ⬛ Told you nothing T",
                        "3. 7 13 13 ⬛ Told you nothing T",
                        "4. T 13 6 🟨 Ruled out 7 T",
                        "5. P 6 1 🟩 Found it P");
        assertThat(review.text("#summary")).endsWith("2 moves told you nothing.");
        assertThat(review.html().select(".wasted")).hasSize(2);
    }

    @Test
    void eachDigShowsTheCellsLeftAndGivingUpIsNoMove() {
        assertThat(moves(reviewOf("hunt?seed=7", "5", "aa", "aa", "ea", "bb", "q")))
                .containsExactly(
                        "1. AA 25 2 🟨 Ruled out 23 AA",
                        "2. EA 2 1 🟨 Ruled out 1 EA",
                        "3. BB 1 1 ⬛ Told you nothing CE");
    }

    @Test
    void aStepTowardsAKnownTreasureIsNotWasted() {
        // The nearest treasure is at (3, -1).
        assertThat(moves(reviewOf("explorer?world=random&seed=1", "e", "s", "e", "s", "n", "w", "e", "e", "q")))
                .map(move -> move.replaceAll("^\\S+ | \\w$", ""))
                .containsExactly(
                        "E 16 7 🟨 Ruled out 9",
                        "S 7 3 🟨 Ruled out 4",
                        "E 3 2 🟨 Ruled out 1",
                        "S 2 1 🟨 Ruled out 1",
                        "N 1 1 🟦 Came closer",
                        "W 1 1 ⬛ Told you nothing",
                        "E 1 1 🟦 Came closer",
                        "E 1 1 🟩 Found it");
    }

    @ParameterizedTest
    @CsvSource({
        "hunt?seed=7&size=5, aa",
        "hunt?seed=7&size=5&treasures=2, q",
        "hunt?seed=7, q",
        "letters?seed=1, p",
        "explorer, q",
        "birds, q"
    })
    void aGameThatIsUnfinishedOrHasNoParHasNoReview(String game, String command) {
        Reply refusal = reviewOf(game, command);

        assertThat(refusal.status()).isEqualTo(404);
        assertThat(refusal.body()).doesNotContain("commands=");
    }

    @Test
    void parCanBeWatchedFromItsStartOnTheFieldThatThePlayerChose() {
        String path = reviewOf("hunt?seed=7", "5", "q").attribute("#watch-par", "href");

        assertThat(visitor().get(path).text("#position")).startsWith("Step 0 of 3");
        assertThat(visitor().get(path.replace("step=0", "step=3")).text("#prompt"))
                .isEqualTo("Beat the troll in 3 tries.");
    }

    @ParameterizedTest
    @CsvSource({"hunt, size=14", "hunt, size=5x26", "explorer, world=random", "letters, clue=off"})
    void theHintsMakeParAndWasteNoMove(String game, String options) {
        for (int seed = 1; seed <= 200; seed++) {
            Run run = GameReview.byTheHints(Played.setup(games.named(game), options + "&seed=" + seed));
            State<?> end = run.lastStep().state();

            assertThat(end.score().orElseThrow()).isLessThanOrEqualTo(end.par().orElseThrow());
            assertThat(GameReview.of(run).wastedMoves()).isZero();
        }
    }

    @Test
    void thePictureOfALongGameIsSmallAndAVeryLongReviewIsCutShort() {
        List<String> guesses = new ArrayList<>(Collections.nCopies(99, "a"));
        guesses.add("p");
        Run run = Run.ofLines(Played.setup(games.named("letters"), "seed=1&clue=off"), guesses);

        assertThat(GameReview.of(run).picture()).isEqualTo("⬛".repeat(10) + "\n" + "⬛".repeat(9) + "🟩");
        assertThat(GameReview.of(run).isCutShort()).isFalse();
        guesses.addAll(0, Collections.nCopies(2_000, "a"));
        GameReview veryLong = GameReview.of(Run.ofLines(run.setup(), guesses));
        assertThat(veryLong.isCutShort()).isTrue();
        assertThat(veryLong.lines()).hasSize(1_000);
    }
}
