package dev.labarcade.check.run;

import dev.labarcade.check.judge.Diagnosis;
import dev.labarcade.check.judge.Finding;
import dev.labarcade.check.judge.Output;
import dev.labarcade.check.judge.Trial;
import dev.labarcade.coursework.checks.Chance;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** Runs a program some more, to shorten its findings and to say why its dice are not the seed's. */
final class Refiner {

    /** For all findings together. The first, which leads the report, has the first claim on it. */
    private static final Duration TIME_TO_SHORTEN = Duration.ofSeconds(5);

    private static final int GAMES_TO_REPEAT = 6;
    private static final int OTHER_SEEDS = 4;

    private final Tester tester;
    private final Diagnosis diagnosis;
    private final boolean isUnpredictable;
    private final long deadline = System.nanoTime() + TIME_TO_SHORTEN.toNanos();

    private Refiner(Tester tester, Diagnosis diagnosis, boolean isUnpredictable) {
        this.tester = tester;
        this.diagnosis = diagnosis;
        this.isUnpredictable = isUnpredictable;
    }

    static Refiner of(Tester tester, Diagnosis diagnosis, List<Trial> trials, Set<Finding> findings)
            throws IOException, InterruptedException {
        boolean hasOtherDice = findings.stream().anyMatch(finding -> finding.kind() == Finding.Kind.DICE);
        return new Refiner(tester, diagnosis, hasOtherDice && !repeatsItsLongestGames(tester, trials));
    }

    /** Only a program that does the same each time can have its input shortened. */
    Finding refine(Finding finding, Trial trial) throws IOException, InterruptedException {
        boolean isOfDice = finding.kind() == Finding.Kind.DICE;
        if (isUnpredictable || !repeats(trial)) {
            return isOfDice
                    ? finding.saying(
                            "The usual cause: it plays another game each time with the same seed, as with srand(time(NULL)). Start the dice from the seed argument.")
                    : finding;
        }
        Finding shortest = Shortener.shorten(
                finding,
                trial.tried(),
                shorter -> diagnosis.findingsOf(tester.run(shorter)),
                () -> System.nanoTime() < deadline);
        return isOfDice && ignoresTheSeed(trial)
                ? shortest.saying(
                        "The usual cause: the seed argument is never read. It plays this same game whatever the seed.")
                : shortest;
    }

    private boolean repeats(Trial trial) throws IOException, InterruptedException {
        return trial.output().ending() == Output.Ending.FLOOD
                || tester.repeats(trial, trial.tried().seed());
    }

    /** A short game on a small board often comes out the same by chance. Several long ones do not. */
    private static boolean repeatsItsLongestGames(Tester tester, List<Trial> trials)
            throws IOException, InterruptedException {
        List<Trial> longest = trials.stream()
                .filter(trial -> trial.output().ending() == Output.Ending.NORMAL)
                .sorted(Comparator.comparingInt(trial -> -trial.output().text().length()))
                .limit(GAMES_TO_REPEAT)
                .toList();
        for (Trial trial : longest) {
            if (!tester.repeats(trial, trial.tried().seed())) {
                return false;
            }
        }
        return true;
    }

    private boolean ignoresTheSeed(Trial trial) throws IOException, InterruptedException {
        Chance chance = new Chance(trial.tried().seed());
        for (int i = 0; i < OTHER_SEEDS; i++) {
            if (!tester.repeats(trial, chance.smallSeed())) {
                return false;
            }
        }
        return true;
    }
}
