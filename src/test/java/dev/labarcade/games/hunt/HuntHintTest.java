package dev.labarcade.games.hunt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Played;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HuntHintTest {

    private static final Pattern ADVICE = Pattern.compile("Dig at (..)\\.$");

    private static Played followHints(Played game, int atMost) {
        Played now = game;
        for (int tries = 0; tries < atMost && !now.state().isOver(); tries++) {
            now = now.then(ADVICE.matcher(now.hint())
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group(1));
        }
        return now;
    }

    @Test
    void followingTheHintsMeetsParForEveryCellOfEveryField() {
        IntStream.range(0, 22 * 22).parallel().forEach(number -> {
            FieldSize size = new FieldSize(5 + number % 22, 5 + number / 22);
            Played.seedsByFirstDraw(size.area()).forEach((cell, seed) -> {
                Played end = followHints(Played.start(new Hunt(), "seed=" + seed + "&size=" + size.text()), 3);
                assertThat(end.state().isOver()).as("cell %d of %s", cell, size).isTrue();
            });
        });
    }

    @Test
    void followingTheHintsFindsFiveTreasuresWithoutDiggingUpTheField() {
        for (int seed = 1; seed <= 200; seed++) {
            Played end = followHints(Played.start(new Hunt(), "size=26&treasures=5&seed=" + seed), 40);
            assertThat(end.state().isOver()).as("seed %d", seed).isTrue();
        }
    }

    @Test
    void theHintNamesTheCellsThatStillFit() {
        assertThat(Played.start(new Hunt(), "seed=7&size=5").then("aa").hint())
                .isEqualTo("The treasure is 4.47 from AA, which leaves 2 cells: EC, CE."
                        + " Circles from the two top corners cross only once. Dig at EA.");
    }

    @Test
    void gamesThatHaveSaidTheSameGetTheSameHint() {
        Map<Integer, Integer> seeds = Played.seedsByFirstDraw(25);
        Played atCe = Played.start(new Hunt(), "size=5&seed=" + seeds.get(22)).then("aa");
        Played atEc = Played.start(new Hunt(), "size=5&seed=" + seeds.get(14)).then("aa");
        assertThat(atCe.hint()).isEqualTo(atEc.hint());
    }
}
