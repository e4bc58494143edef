package dev.labarcade.games.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.engine.Dice;
import dev.labarcade.support.Played;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplorerTest {

    private static final String TO_ALL_FIVE = "ess" + "eeeennnn" + "wwwn" + "wwwwwwwssssss" + "wwwnnnnnnnnnn";

    private final Played start = Played.start(new Explorer(), "");

    @Test
    void itOpensAtTheOriginAndDrawsNothing() {
        assertThat(start.reply()).isEqualTo("Hidden Treasure Explorer\n");
        assertThat(start.prompt()).isEqualTo("Position (0, 0). Which way (N/E/S/W, Q=quit)? ");
        assertThat(start.keys(TO_ALL_FIVE).state().dice()).isEqualTo(new Dice(1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"n; (0, 1)", "S; (0, -1)", "E; (1, 0)", "w; (-1, 0)"})
    void northAndEastCountUpwards(String key, String position) {
        assertThat(start.keys(key).reply()).isEmpty();
        assertThat(start.keys(key).prompt()).startsWith("Position " + position + ".");
    }

    @Test
    void aStepBeyondTheEdgeLeavesThePlayerInPlace() {
        Played stopped = start.keys("n".repeat(11));
        assertThat(stopped.reply()).isEqualTo("""
                +---------------------------------------------------+
                | The world ends here. You cannot go further north. |
                +---------------------------------------------------+
                """);
        assertThat(stopped.prompt()).startsWith("Position (0, 10).");
    }

    @Test
    void theBoxFitsAShorterDirection() {
        assertThat(start.keys("w".repeat(11)).reply()).isEqualTo("""
                +--------------------------------------------------+
                | The world ends here. You cannot go further west. |
                +--------------------------------------------------+
                """);
    }

    @Test
    void steppingOntoTheChestAnnouncesItInStars() {
        assertThat(start.keys("eennn").reply()).isEqualTo("""
                *******************************
                * You found a pirate's chest! *
                *******************************
                """);
    }

    @ParameterizedTest
    @CsvSource({
        "wwwwwsss, a golden idol",
        "ess, precious gemstones",
        "eeeeenn, a lost artwork",
        "wwwwwwwwnnnnnnn, a dragon's egg"
    })
    void eachTreasureLiesInItsPlace(String way, String treasure) {
        assertThat(start.keys(way).reply()).contains("\n* You found " + treasure + "! *\n");
    }

    @Test
    void theMessageShowsOnEveryVisitAndTheTreasureCountsOnce() {
        Played again = start.keys("essns");
        assertThat(again.reply()).contains("precious gemstones");
        assertThat(again.keys("q").reply()).isEqualTo("Farewell, explorer! Treasures found: 1 of 5.\n");
        assertThat(again.keys("q").state().isOver()).isTrue();
    }

    @Test
    void findingAllFiveIsSaidOnceAndTheGameGoesOn() {
        Played all = start.keys(TO_ALL_FIVE);
        assertThat(all.reply()).endsWith("*\nYou have found all five treasures!\n");
        assertThat(all.keys("sn").reply()).contains("dragon").doesNotContain("all five");
    }

    @Test
    void anyOtherCommandIsNoDirection() {
        assertThat(start.then("north").reply()).isEqualTo("That is not a direction. Use N, E, S, W or Q.\n");
    }

    @Test
    void theMapHasNorthUpAndShowsOnlyWhatWasFound() {
        assertThat(start.keys("esse").board()).isEqualTo("""
                  y +--------------------[N]--------------------+
                 10 | . . . . . . . . . . . . . . . . . . . . . |
                    | . . . . . . . . . . . . . . . . . . . . . |
                    | . . . . . . . . . . . . . . . . . . . . . |
                    | . . . . . . . . . . . . . . . . . . . . . |
                    | . . . . . . . . . . . . . . . . . . . . . |
                  5 | . . . . . . . . . . . . . . . . . . . . . |
                    | . . . . . . . . . . . . . . . . . . . . . |
                    | . . . . . . . . . . . . . . . . . . . . . |
                    | . . . . . . . . . . . . . . . . . . . . . |
                    | . . . . . . . . . . . . . . . . . . . . . |
                  0 | . . . . . . . . . . # # . . . . . . . . . |
                    | . . . . . . . . . . . # . . . . . . . . . |
                    | . . . . . . . . . . . $ @ . . . . . . . . |
                    | . . . . . . . . . . . . . . . . . . . . . |
                    | . . . . . . . . . . . . . . . . . . . . . |
                 -5 | . . . . . . . . . . . . . . . . . . . . . |
                    | . . . . . . . . . . . . . . . . . . . . . |
                    | . . . . . . . . . . . . . . . . . . . . . |
                    | . . . . . . . . . . . . . . . . . . . . . |
                    | . . . . . . . . . . . . . . . . . . . . . |
                -10 | . . . . . . . . . . . . . . . . . . . . . |
                    +-------------------------------------------+
                    -10        -5         0         5        10   x
                           @ you    # walked    $ found
                """);
    }

    @Test
    void followingTheHintsFindsAllFive() {
        assertThat(start.hint())
                .startsWith("The nearest treasure lies to the south-east, so its y is below 0 and its x is above 0.");
        Played now = start;
        for (int steps = 0; steps < 60 && now.state().hint().isPresent(); steps++) {
            now = now.keys(Played.find("lies to the (.)", now.hint()));
        }
        assertThat(now.variable("found_count")).isEqualTo("5");
    }
}
