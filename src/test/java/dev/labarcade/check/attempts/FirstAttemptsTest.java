package dev.labarcade.check.attempts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.check.judge.Report;
import dev.labarcade.check.run.Checker;
import dev.labarcade.check.run.Task;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.games.Games;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each mistake costs its own rule and no other, however many there are, with any dice and any set of cases. */
class FirstAttemptsTest {
    private static final int DRAWN_FOR_EACH_GAME = Integer.getInteger("attempts", 30);
    private static final Map<String, BiFunction<Set<String>, Long, Attempt>> MODELS = Map.of(
            "birds",
            BirdsAttempt::new,
            "hunt",
            HuntAttempt::new,
            "explorer",
            ExplorerAttempt::new,
            "letters",
            LettersAttempt::new);

    /** The first of each pair leaves nothing of the second to be seen, or the two print what one mistake alone would. */
    private static final List<Set<String>> HIDING = Stream.of(
                    "refuses in silence/rewords its refusal",
                    "takes any command for n/rewords its refusal",
                    "crashes at an unknown command/rewords its refusal",
                    "turns no head/lands on a bird",
                    "turns no head/lands looking right",
                    "never turns the bird on perch 8/lands on a bird",
                    "knows only square fields/divides by the height")
            .map(pair -> Set.of(pair.split("/")))
            .toList();

    static Stream<Arguments> attempts() {
        Random random = new Random(Long.getLong("seed", 20));
        List<Arguments> attempts = new ArrayList<>();
        for (String game : new TreeSet<>(MODELS.keySet())) {
            Map<String, String> rules = MODELS.get(game).apply(Set.of(), 0L).rulesOfMistakes();
            attempts.add(Arguments.of(game, Set.of(), 1));
            rules.keySet().forEach(mistake -> attempts.add(Arguments.of(game, Set.of(mistake), 1)));
            Stream.generate(() -> draw(game, rules, random))
                    .filter(mistakes -> HIDING.stream().noneMatch(mistakes::containsAll))
                    .limit(DRAWN_FOR_EACH_GAME)
                    .forEach(mistakes -> attempts.add(Arguments.of(game, mistakes, 1 + random.nextInt(1_000_000))));
        }
        return attempts.stream();
    }

    /** Two or three mistakes against different rules, and often dice of its own, and often no stop. */
    private static Set<String> draw(String game, Map<String, String> rules, Random random) {
        List<String> all = new ArrayList<>(rules.keySet());
        Collections.shuffle(all, random);
        Set<String> broken = new HashSet<>();
        Set<String> mistakes = all.stream()
                .filter(mistake -> broken.add(rules.get(mistake)))
                .limit(2 + random.nextInt(2))
                .collect(Collectors.toCollection(TreeSet::new));
        if (random.nextBoolean() && !game.equals("explorer")) {
            mistakes.add(Attempt.OWN_DICE);
        }
        if (random.nextBoolean()) {
            mistakes.add(Attempt.NO_STOP);
        }
        return mistakes;
    }

    @ParameterizedTest(name = "{0} {1}, cases {2}")
    @MethodSource("attempts")
    void itFailsJustTheRulesThatItBreaks(String game, Set<String> mistakes, int cases) throws Exception {
        Attempt attempt = MODELS.get(game).apply(mistakes, (long) cases);
        Map<String, String> rules = new HashMap<>(attempt.rulesOfMistakes());
        rules.putAll(Map.of(Attempt.OWN_DICE, "dice", Attempt.NO_STOP, "end-of-input"));
        Coursework coursework = Games.standard().courseworkOf(game);

        Report report = new Checker(new Task(coursework, coursework.setup(Map.of()), Set.of(), cases), 1, doing -> {})
                .check(attempt);

        String told = game + " " + mistakes + " " + cases + ": "
                + report.findings().stream()
                        .map(finding -> finding.rule().id() + " " + finding.headline())
                        .toList() + " "
                + report.rules(Report.Status.NOT_REACHED).stream().map(Rule::id).toList();
        assertThat(report.rules(Report.Status.FAIL))
                .as(told)
                .extracting(Rule::id)
                .containsExactlyInAnyOrderElementsOf(
                        mistakes.stream().map(rules::get).toList());
        assertThat(report.points()).as(told).isEqualTo(report.results().size() - mistakes.size());
    }
}
