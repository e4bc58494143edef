package dev.labarcade.checker.attempts;

import static dev.labarcade.checker.attempts.Attempt.NO_STOP;
import static dev.labarcade.checker.attempts.Attempt.OWN_DICE;

import dev.labarcade.checker.run.CheckSpec;
import dev.labarcade.checker.run.RuleChecker;
import dev.labarcade.checker.run.StudentProgram;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.judge.Report;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Creates simulated students' programs for the four games, and runs the checker on them. */
final class Attempts {
    static final List<String> GAMES = List.of("birds", "explorer", "hunt", "letters");

    private static final Map<String, BiFunction<Set<String>, Long, Attempt>> MODELS = Map.of(
            "birds", BirdsAttempt::new,
            "hunt", HuntAttempt::new,
            "explorer", ExplorerAttempt::new,
            "letters", LettersAttempt::new);

    private Attempts() {}

    static Attempt of(String game, Set<String> mistakes, long luck) {
        return MODELS.get(game).apply(mistakes, luck);
    }

    /**
     * Returns two or three random mistakes that break different rules. Half the time each, the program also uses its
     * own random numbers, or ignores the end of its input.
     */
    static Set<String> drawMistakes(String game, Random random) {
        Map<String, String> rules = of(game, Set.of(), 0).rulesOfMistakes();
        List<String> all = new ArrayList<>(rules.keySet());
        Collections.shuffle(all, random);
        Set<String> broken = new HashSet<>();
        Set<String> mistakes = all.stream()
                .filter(mistake -> broken.add(rules.get(mistake)))
                .limit(2 + random.nextInt(2))
                .collect(Collectors.toCollection(TreeSet::new));
        if (random.nextBoolean() && !game.equals("explorer")) {
            mistakes.add(OWN_DICE);
        }
        if (random.nextBoolean()) {
            mistakes.add(NO_STOP);
        }
        return mistakes;
    }

    static Coursework courseworkOf(String game) {
        return Courseworks.standard().of(game);
    }

    static Report check(String game, StudentProgram program, int cases) throws IOException, InterruptedException {
        Coursework coursework = courseworkOf(game);
        return new RuleChecker(new CheckSpec(coursework, coursework.setup(Map.of()), Set.of(), cases), 1, doing -> {})
                .check(program)
                .report();
    }

    static Set<String> ids(Report report, Report.Status status) {
        return report.rules(status).stream().map(Rule::id).collect(Collectors.toCollection(TreeSet::new));
    }

    /** Describes a report for the message of a failed test. */
    static String describe(Report report) {
        return report.findings().stream()
                        .map(finding -> finding.rule().id() + ": " + finding.headline())
                        .toList() + " unknown " + ids(report, Report.Status.UNKNOWN) + " not reached "
                + ids(report, Report.Status.NOT_REACHED);
    }
}
