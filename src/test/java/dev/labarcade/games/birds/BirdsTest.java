package dev.labarcade.games.birds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.engine.Dice;
import dev.labarcade.engine.DiceDraw;
import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.screen.ColourRole;
import dev.labarcade.support.Played;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BirdsTest {

    private static Played start(String query) {
        return Played.start(new Birds(), query);
    }

    @Test
    void theFirstFrameIsAnEmptyTreeAMinuteAfterTheCat() {
        Played first = start("seed=7");
        assertThat(first.reply())
                .startsWith("\nBirds in a Tree\nMinutes since the cat: 1\n")
                .doesNotContain("<o)", "(o>", "=^.^=");
        assertThat(first.prompt()).isEqualTo("Command (n=next, c=cat, q=quit): ");
    }

    @Test
    void thePerchesAreNumberedInReadingOrder() {
        assertThat(start("stage=3&birds=LRRL-RLR").reply()).isEqualTo("""

                Birds in a Tree
                                .,&&&&&&&&&&&&,.
                          .,&&&&&&&&&&&&&&&&&&&&&&&&,.
                      .&&&&&&&&&''&&&&&&&&&&&&''&&&&&&&&&.
                    ,&&&&&''          '&&'          ''&&&&&,
                  ,&&&&'     <o)                (o>     '&&&&,
                 ,&&&'    &---------        ---------&    '&&&,
                 &&&'               \\      /               '&&&
                &&&'  (o>     <o)    \\____/            (o>  '&&&
                &&& &-------------__  |  |  __-------------& &&&
                &&&,                \\_|  |_/                ,&&&
                '&&&,      <o)        |  |        (o>      ,&&&'
                 '&&&&, &---------____|  |____---------& ,&&&&'
                   '&&&&&,.           |  |           .,&&&&&'
                      ''&&&&&'        |  |        '&&&&&''
                                      |  |
                                      |()|
                     *                |  |
                  ,, v    ,,         /    \\
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
                """);
    }

    @Test
    void theCatComesWithKnifeAndFork() {
        assertThat(start("stage=7").reply()).endsWith("""
                                      |  |     |_|  /\\_/\\   /|
                                      |()|      |  (=^.^=)  ||
                     *                |  |      o--/ \\v/ \\--o
                  ,, v    ,,         /    \\       (__m_m__)~~
                ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
                """);
    }

    @Test
    void nothingButTheBirdsMovesBetweenFrames() {
        String full = start("stage=3").board().replace("<o)", "   ").replace("(o>", "   ");
        assertThat(full).isEqualTo(start("stage=1").board());
    }

    @Test
    void everyFrameDrawsTwiceTheFirstToo() {
        assertThat(start("seed=1").step().draws()).extracting(DiceDraw::after).containsExactly(48271, 182605794);
        assertThat(start("seed=1").keys("cn").step().draws()).hasSize(2);
    }

    @Test
    void aNewBirdHasAlreadyTurnedRightWhenItIsFirstSeen() {
        // The third draw is 1291394886, and 1291394886 % 8 + 1 is perch 7.
        assertThat(start("seed=1").keys("n").variable("perches")).isEqualTo("------R-");
    }

    @Test
    void everyBirdTurnsItsHead() {
        assertThat(Tree.of("LR-LR---").turnHeads()).isEqualTo(Tree.of("RL-RL---"));
    }

    @Test
    void aBirdLandsOnlyOnAnEmptyPerchAndLooksLeft() {
        assertThat(Tree.of("R-------").landOn(1).landOn(2)).isEqualTo(Tree.of("RL------"));
    }

    @Test
    void theBirdThatLandedCanLeaveInTheSameMinute() {
        int seed = IntStream.range(1, 1000)
                .filter(one -> new Dice(one).roll().state() % 8
                        == new Dice(one).roll().roll().state() % 8)
                .findFirst()
                .orElseThrow();
        Played frame = start("stage=6&seed=" + seed);
        assertThat(frame.step().snapshots().get(0).picture().get().text()).contains("<o)");
        assertThat(frame.variable("perches")).isEqualTo("--------");
    }

    @Test
    void theBirdsShareOneFrameWithTheCatAndAreGoneInTheNext() {
        Played cat = start("seed=42").keys("nnnnnnnc");
        assertThat(cat.reply()).contains("Minutes since the cat: 0", "=^.^=", "(o>");
        assertThat(cat.keys("n").reply()).contains("Minutes since the cat: 1").doesNotContain("=^.^=", "(o>", "<o)");
    }

    @Test
    void afterTheCatTwiceItIsStillThereAndTheTreeIsEmpty() {
        assertThat(start("seed=42").keys("nnnncc").reply())
                .contains("Minutes since the cat: 0", "=^.^=")
                .doesNotContain("(o>", "<o)");
    }

    @Test
    void anyOtherCommandIsRefusedAndNoTimePasses() {
        Played refused = start("seed=1").then("next");
        assertThat(refused.reply()).isEqualTo("Please type n, c or q.\n");
        assertThat(refused.keys("N").reply()).contains("Minutes since the cat: 2");
    }

    @Test
    void quittingWavesGoodbyeAndKeepsTheLastBoard() {
        Played before = start("seed=1").keys("nn");
        Played after = before.keys("Q");
        assertThat(after.reply()).isEqualTo("The birds wave goodbye.\n");
        assertThat(after.state().isOver()).isTrue();
        assertThat(after.board()).isEqualTo(before.board());
    }

    @ParameterizedTest
    @CsvSource({"1, --------", "2, R-------", "3, RL-RL-RL"})
    void theFirstThreeStagesDrawOneFrameAndEnd(int stage, String perches) {
        Played only = start("birds=rl-rl-rl&stage=" + stage);
        assertThat(only.variable("perches")).isEqualTo(perches);
        assertThat(only.state().isOver()).isTrue();
        assertThat(only.reply()).doesNotContain("Minutes", "goodbye");
        assertThat(only.step().draws()).isEmpty();
    }

    @Test
    void stageFourLoopsOverTheSameFrame() {
        Played first = start("stage=4");
        assertThat(first.prompt()).isEqualTo("Command (n=next, q=quit): ");
        assertThat(first.keys("n").reply())
                .isEqualTo(first.reply())
                .contains("<o)")
                .doesNotContain("Minutes");
        assertThat(first.keys("c").reply()).isEqualTo("Please type n or q.\n");
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 6, 7, 8, 9})
    void inStagesFiveToNineTheTimeStartsAtZero(int stage) {
        assertThat(start("stage=" + stage).reply()).contains("Minutes since the cat: 0\n");
        assertThat(start("stage=" + stage).keys("nn").reply()).contains("Minutes since the cat: 2\n");
    }

    @Test
    void fromStageSixTheBirdsComeByThemselves() {
        assertThat(start("stage=5").keys("n").variable("perches")).isEqualTo("LRLRLRLR");
        assertThat(start("stage=6&birds=LLLLLLLL").variable("perches")).isEqualTo("-------R");
    }

    @ParameterizedTest
    @CsvSource({"6, on, false", "7, off, true", "8, off, false", "8, on, true", "9, on, false", "10, on, false"})
    void theStageDecidesWhetherTheCatOptionCounts(int stage, String cat, boolean shown) {
        Played first = start("stage=" + stage + "&cat=" + cat);
        assertThat(first.reply().contains("=^.^=")).isEqualTo(shown);
        assertThat(first.keys("n").reply().contains("=^.^=")).isEqualTo(shown);
    }

    @Test
    void inStageNineTheCatComesAndGoesAndTheBirdsStay() {
        Played later = start("stage=9&seed=42").keys("nnnncn");
        assertThat(later.reply()).contains("Minutes since the cat: 1").doesNotContain("=^.^=");
        assertThat(later.variable("perches"))
                .isEqualTo(start("stage=6&seed=42").keys("nnnnnn").variable("perches"))
                .isNotEqualTo("--------");
    }

    @Test
    void theDescriptionSaysWhereEachBirdLooks() {
        assertThat(start("stage=5&birds=L-R-R---").description())
                .isEqualTo("3 birds: looking left on perch 1; looking right on perches 3, 5. No cat for 0 minutes.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"q", "cq", "nnnnq", "nnnnnnnnnnnncq"})
    void theEndScreensPictureHasTheBirdsAndTheCatThatWereLeft(String keys) {
        Played end = start("seed=7").keys(keys);
        String picture = end.state().portrait().orElseThrow().text();
        String outcome = end.state().outcome().orElseThrow();

        assertThat(outcome)
                .startsWith("You left " + picture.chars().filter(c -> c == 'o').count() + " bird");
        assertThat(picture.contains("=^.^=")).isEqualTo(outcome.contains("the cat"));
    }

    @Test
    void thePageNumbersThePerchesInTheOrderOfTheirNumbers() {
        List<BirdsArt.Place> numbered = new ArrayList<>();
        List<List<Board.Span>> lines = BirdsArt.crown(Tree.EMPTY).lines();
        for (int line = 0; line < lines.size(); line++) {
            int column = 0;
            for (Board.Span span : lines.get(line)) {
                if (span.role() == ColourRole.NUMBERED) {
                    numbered.add(new BirdsArt.Place(line - 1, column - 1));
                }
                column += span.text().length();
            }
        }

        assertThat(numbered).isEqualTo(BirdsArt.PERCHES);
    }
}
