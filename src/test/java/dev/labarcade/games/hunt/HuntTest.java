package dev.labarcade.games.hunt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Played;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests The Troll's Treasure. With seed 7 on a 5x5 field, the first treasure is at CE and the second at DB. */
class HuntTest {

    private static Played start(String query) {
        return Played.start(new Hunt(), query);
    }

    @Test
    void itOpensWithTwoLinesAndAsksForTheSize() {
        assertThat(start("").reply()).isEqualTo("The Troll's Treasure\nA troll has buried treasure in a field.\n");
        assertThat(start("").prompt()).isEqualTo("Field size (5 to 26, such as 10 or 12x8): ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"12x8", "12X8", "12×8", "12*8", "12,8", "12 8", "12   8", "12 x 8", "12 , 8", "012x08", "12\t8"})
    void twoNumbersAreWidthAndHeight(String size) {
        Played sized = start("").then(size);
        assertThat(List.of(sized.variable("width"), sized.variable("height"))).containsExactly("12", "8");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4",
                "27",
                "5x4",
                "27x5",
                "ten",
                "5x",
                "x5",
                "5x5x5",
                "5xx5",
                "+5",
                "5.0",
                "５",
                "4294967301",
                "qq"
            })
    void anythingElseIsNoSize(String size) {
        assertThat(start("").then(size).reply()).isEqualTo("The field must be from 5x5 to 26x26.\n");
    }

    @Test
    void theSizeOptionAnswersThePromptInAdvance() {
        Played sized = start("size=5");
        assertThat(sized.reply()).isEqualTo("""
                The Troll's Treasure
                A troll has buried treasure in a field.
                  A B C D E
                A . . . . .
                B . . . . .
                C . . . . .
                D . . . . .
                E . . . . .
                """);
        assertThat(sized.prompt()).isEqualTo("Dig where (column then row, such as CD; q=quit)? ");
    }

    @Test
    void theTreasuresColumnAndRowComeFromOneDraw() {
        // 48271 % 96 is 79, which is column 7 of row 6.
        assertThat(start("seed=1&size=12x8").variable("treasures")).isEqualTo("HG");
    }

    @Test
    void aTakenCellIsDrawnAgain() {
        List<Played> games = IntStream.rangeClosed(1, 30)
                .mapToObj(seed -> start("size=5&treasures=5&seed=" + seed))
                .toList();
        assertThat(games).anyMatch(game -> game.step().draws().size() > 5);
        assertThat(games)
                .allSatisfy(game -> assertThat(game.variable("treasures").split(", "))
                        .hasSize(5)
                        .doesNotHaveDuplicates());
    }

    @Test
    void aMissPrintsTheFieldAndThenTheDistance() {
        assertThat(start("seed=7&size=5").then("ab").reply()).isEqualTo("""
                  A B C D E
                A . . . . .
                B X . . . .
                C . . . . .
                D . . . . .
                E . . . . .
                No treasure at AB. Distance: 3.61
                """);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ca", "CA", "c a", "c,a", "c , a", "c   a", "c\ta"})
    void aDigIsTwoLettersWithSpacesOrACommaBetween(String dig) {
        assertThat(start("seed=7&size=5").then(dig).messages()).containsExactly("No treasure at CA. Distance: 4.00");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ma", "ai", "a", "aaa", "a,,a", "a1", "a-a", "qq", "áa"})
    void anythingElseIsNotOnTheFieldAndNoTry(String dig) {
        Played refused = start("size=12x8").then(dig);
        assertThat(refused.reply()).isEqualTo("That is not on the field. Columns are A to L, rows A to H.\n");
        assertThat(refused.variable("tries")).isEqualTo("0");
    }

    @Test
    void qqIsACell() {
        assertThat(start("size=26").then("qq").messages()).containsExactly("No treasure at QQ. Distance: 6.08");
    }

    @Test
    void theLastTreasureEndsTheGameWithAllTriesShown() {
        Played won = start("seed=7&size=5").then("aa", "ea", "ce");
        assertThat(won.reply()).isEqualTo("""
                  A B C D E
                A X . . . X
                B . . . . .
                C . . . . .
                D . . . . .
                E . . $ . .
                You found a treasure at CE!
                You beat the troll in 3 tries!
                """);
        assertThat(won.state().isOver()).isTrue();
        assertThat(won.state().screen().facts()).containsExactly("CE found", "EA 4.47", "AA 4.47");
    }

    @Test
    void oneTryIsSingular() {
        assertThat(start("seed=7&size=5").then("ce").messages()).endsWith("You beat the troll in 1 try!");
    }

    @Test
    void theDistanceIsToTheNearestTreasureNotYetFound() {
        Played two = start("seed=7&size=5&treasures=2");
        assertThat(two.then("cd").messages()).containsExactly("No treasure at CD. Distance: 1.00");
        assertThat(two.then("ce").messages()).containsExactly("You found a treasure at CE!", "Treasures left: 1");
        assertThat(two.then("ce", "cd").messages()).containsExactly("No treasure at CD. Distance: 2.24");
    }

    @Test
    void quittingAtEitherPromptLeavesTheTreasureToTheTroll() {
        assertThat(start("").then("Q").reply()).isEqualTo("The troll keeps the treasure.\n");
        Played quit = start("seed=7&size=5").then("q");
        assertThat(quit.reply()).isEqualTo("The troll keeps the treasure.\n");
        assertThat(quit.board()).endsWith("E . . * . .\n");
        assertThat(quit.description()).contains("CE");
    }

    @Test
    void aBlockedRepeatIsNoTry() {
        Played repeated = start("seed=7&size=5").then("aa", "aa");
        assertThat(repeated.reply()).isEqualTo("You already dug at AA.\n");
        assertThat(repeated.variable("tries")).isEqualTo("1");
    }

    @Test
    void anAllowedRepeatIsAMissMeasuredAnewAndATreasureStays() {
        assertThat(start("seed=7&size=5&treasures=2&repeats=allow&marks=distance")
                        .then("be", "ce", "be", "ce")
                        .reply())
                .isEqualTo("""
                   A  B  C  D  E
                A  .  .  .  .  .
                B  .  .  .  .  .
                C  .  .  .  .  .
                D  .  .  .  .  .
                E  .  4  $  .  .
                No treasure at CE. Distance: 3.16
                """);
    }

    @Test
    void twoDigitDistancesKeepTheColumnsAligned() {
        assertThat(start("size=26&marks=distance")
                        .then("aa", "ba")
                        .board()
                        .lines()
                        .limit(2))
                .allSatisfy(line -> assertThat(line).hasSize(79))
                .anyMatch(line -> line.startsWith("A 18 17  ."));
    }

    @Test
    void parIsThreeTriesWithOneTreasureOnly() {
        assertThat(start("marks=distance").state().par()).contains(3);
        assertThat(start("treasures=2").state().par()).isEmpty();
    }

    @Test
    void noTwoDistancesPrintAlike() {
        assertThat(IntStream.rangeClosed(1, 2 * 25 * 25).mapToObj(square -> new Distance(square).text()))
                .doesNotHaveDuplicates();
    }
}
