package dev.labarcade.checker.attempts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.judge.Report;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests that each mistake fails exactly the rules whose titles it contradicts, with any random numbers and test cases.
 */
class FirstAttemptsTest {
    private static final int DRAWN_FOR_EACH_GAME = Integer.getInteger("attempts", 30);

    /**
     * Lists the pairs of mistakes that are not tested together, because the first hides the second or because the pair
     * prints the same output as one mistake alone.
     */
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

    /** Lists the rules that a mistake fails, where they differ from the single rule that the mistake is filed under. */
    private static final Map<String, String> FAILS = Map.of(
            "shows y before x", "moves treasures",
            "reads the row first", "dig marks distance hit dice",
            "divides by the height", "bury dice",
            "insults too soon", "text");

    /** Lists the rules that a mistake leaves unknown, unless another mistake breaks those rules. */
    private static final Map<String, String> UNKNOWN = Map.of(
            "rewords its prompt", "title tree loop refusal time 5a 5b 5c cat 5d input end-of-input dice",
            "reads the row first", "bury",
            "insults too soon", "insult");

    static Stream<Arguments> attempts() {
        Random random = new Random(Long.getLong("seed", 20));
        List<Arguments> attempts = new ArrayList<>();
        for (String game : Attempts.GAMES) {
            attempts.add(Arguments.of(game, Set.of(), 1));
            for (String mistake :
                    Attempts.of(game, Set.of(), 0).rulesOfMistakes().keySet()) {
                attempts.add(Arguments.of(game, Set.of(mistake), 1));
            }
            Stream.generate(() -> Attempts.drawMistakes(game, random))
                    .filter(mistakes -> HIDING.stream().noneMatch(mistakes::containsAll))
                    .limit(DRAWN_FOR_EACH_GAME)
                    .forEach(mistakes -> attempts.add(Arguments.of(game, mistakes, 1 + random.nextInt(1_000_000))));
        }
        return attempts.stream();
    }

    @ParameterizedTest(name = "{0} {1}, cases {2}")
    @MethodSource("attempts")
    void itFailsJustTheRulesThatItBreaks(String game, Set<String> mistakes, int cases) throws Exception {
        Attempt attempt = Attempts.of(game, mistakes, cases);
        Map<String, String> rules = new HashMap<>(attempt.rulesOfMistakes());
        rules.putAll(Map.of(Attempt.OWN_DICE, "dice", Attempt.NO_STOP, "end-of-input"));
        rules.putAll(FAILS);
        if (mistakes.contains(Attempt.OWN_DICE)) {
            // Without the seed's numbers, a bird landing on another bird looks like a bird that did not turn its head.
            rules.put("lands on a bird", "5c");
        }
        Set<String> broken = idsOf(mistakes, rules);
        Set<String> unknown = idsOf(mistakes, UNKNOWN);
        if (mistakes.contains("rewords its refusal") && broken.contains("input")) {
            // A wrongly refused command gets the reworded refusal, which the checker cannot recognise.
            unknown.add("input");
        }

        Report report = Attempts.check(game, attempt, cases);

        String told = game + " " + mistakes + " " + cases + ": " + Attempts.describe(report);
        Set<String> failed = Attempts.ids(report, Report.Status.FAIL);
        assertThat(failed).as(told).isSubsetOf(broken);
        broken.removeAll(unknown);
        assertThat(failed).as(told).containsAll(broken);
        unknown.removeAll(failed);
        assertThat(Attempts.ids(report, Report.Status.UNKNOWN)).as(told).isEqualTo(unknown);
        assertThat(report.points()).as(told).isEqualTo(report.results().size() - failed.size() - unknown.size());
    }

    private static Set<String> idsOf(Set<String> mistakes, Map<String, String> idsByMistake) {
        return mistakes.stream()
                .filter(idsByMistake::containsKey)
                .flatMap(mistake -> Stream.of(idsByMistake.get(mistake).split(" ")))
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
