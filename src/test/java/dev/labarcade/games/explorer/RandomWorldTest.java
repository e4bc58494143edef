package dev.labarcade.games.explorer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.engine.Run;
import dev.labarcade.support.Played;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RandomWorldTest {

    private static Played start(int seed) {
        return Played.start(new Explorer(), "world=random&seed=" + seed);
    }

    private static Played followHints(Played start) {
        Played now = start;
        while (now.state().hint().isPresent()) {
            now = now.then(Played.find("Go (\\w)\\w+\\.$", now.hint()));
        }
        return now;
    }

    @Test
    void theDicePlaceTheTreasuresAndEachStepTellsTheDistance() {
        Played start = start(1);

        assertThat(start.variable("places")).isEqualTo("(3, -1), (-10, -8), (2, -9), (-6, -7), (-9, -5)");
        assertThat(start.reply()).isEqualTo("Hidden Treasure Explorer\nSteps to the nearest treasure: 4\n");
        assertThat(start.keys("e").reply()).isEqualTo("Steps to the nearest treasure: 3\n");
        assertThat(start.keys("eees").reply())
                .contains("* You found a pirate's chest! *")
                .endsWith("*\nSteps to the nearest treasure: 9\n");
        assertThat(start.keys("x").reply()).doesNotContain("Steps");
    }

    @Test
    void theHintsReachParInEveryWorldAndLaterStepsDoNotCount() {
        for (int seed = 1; seed <= 300; seed++) {
            Played end = followHints(start(seed));

            assertThat(end.state().score())
                    .isEqualTo(end.state().par())
                    .contains(end.step().number());
            assertThat(end.reply()).endsWith("You have found all five treasures!\n");
            assertThat(end.keys("nsq").state().score()).isEqualTo(end.state().score());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {150, 1_000})
    void theHintsTakeAtMost62StepsOnAverage(int worlds) {
        int steps = 0;
        for (int seed = 1; seed <= worlds; seed++) {
            steps += followHints(start(seed)).step().number();
        }

        assertThat(steps).isLessThanOrEqualTo(62 * worlds);
    }

    @Test
    void theHintsNeverLeadMoreThanOneStepAwayFromATreasure() {
        for (int seed = 1; seed <= 300; seed++) {
            Played now = start(seed);
            int closest = Integer.MAX_VALUE;
            while (!now.state().isDone()) {
                int distance = ((ExplorerState) now.state().value()).clues().distance();
                closest = now.reply().contains("You found") ? distance : Math.min(closest, distance);

                assertThat(distance).as("seed %d", seed).isLessThanOrEqualTo(closest + 1);
                now = now.then(Played.find("Go (\\w)\\w+\\.$", now.hint()));
            }
        }
    }

    @Test
    void oneOfTheHintsPlacesHoldsATreasureHoweverThePlayerWanders() {
        Random random = new Random(1);
        for (int seed = 1; seed <= 100; seed++) {
            Played now = start(seed);
            for (int step = 0; step < 500 && !now.state().isDone(); step++) {
                ExplorerState state = (ExplorerState) now.state().value();
                List<Position> hidden = Stream.of(Treasure.values())
                        .filter(treasure -> !state.hasFound(treasure))
                        .map(state.world()::placeOf)
                        .toList();

                assertThat(state.clues().candidates()).containsAnyElementsOf(hidden);
                now = now.then(String.valueOf("nesw".charAt(random.nextInt(4))));
            }
        }
    }

    @Test
    void worldsThatHaveSaidTheSameGetTheSameHintAndNoParYet() {
        Map<String, String> hintAfter = new HashMap<>();
        for (int seed = 1; seed <= 300; seed++) {
            Run run = Run.ofLines(Played.setup(new Explorer(), "world=random&seed=" + seed), List.of("n", "e"));
            Played played = new Played(run.lastStep());

            assertThat(hintAfter.computeIfAbsent(run.transcript(true), said -> played.hint()))
                    .isEqualTo(played.hint());
            assertThat(played.state().par()).isEmpty();
        }
        assertThat(hintAfter).hasSizeLessThan(100);
    }

    @Test
    void theFixedWorldIsStoredAndLinkedAsItAlwaysWas() {
        assertThat(Played.setup(new Explorer(), "seed=7&world=fixed").query()).isEqualTo("seed=7");
    }
}
