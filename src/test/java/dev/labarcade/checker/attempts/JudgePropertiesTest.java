package dev.labarcade.checker.attempts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.judge.Report;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Tests, on generated programs, properties of the judge that must hold for any program. Set the system properties
 * "programs" and "seed" for a longer search.
 */
@Tag("slow")
class JudgePropertiesTest {
    private static final int PROGRAMS_FOR_EACH_GAME = Integer.getInteger("programs", 5);

    static Stream<Arguments> programs() {
        Random random = new Random(Long.getLong("seed", 28));
        return Attempts.GAMES.stream()
                .flatMap(game -> Stream.generate(() -> Arguments.of(game, random.nextLong()))
                        .limit(PROGRAMS_FOR_EACH_GAME));
    }

    private static Set<String> someMistakes(String game, Random random) {
        Set<String> mistakes = Attempts.drawMistakes(game, random);
        mistakes.removeIf(mistake -> random.nextInt(4) == 0);
        return mistakes;
    }

    @ParameterizedTest
    @MethodSource("programs")
    void otherWordsFailNoRuleButTextAndMakeNoFailingRulePass(String game, long seed) throws Exception {
        Random random = new Random(seed);
        Set<String> mistakes = someMistakes(game, random);
        Report before = Attempts.check(game, Attempts.of(game, mistakes, seed), 1);

        for (int i = 0; i < 3; i++) {
            Rewriting rewording = Rewriting.inOtherWords(game, random);
            Report after =
                    Attempts.check(game, Attempts.of(game, mistakes, seed).printing(rewording), 1);

            String told = game + " " + mistakes + " " + rewording + ": " + Attempts.describe(after);
            Set<String> failedBefore = Attempts.ids(before, Report.Status.FAIL);
            Set<String> mayFail = new HashSet<>(failedBefore);
            mayFail.addAll(Attempts.ids(before, Report.Status.UNKNOWN));
            mayFail.add("text");
            assertThat(Attempts.ids(after, Report.Status.FAIL)).as(told).isSubsetOf(mayFail);
            assertThat(Attempts.ids(after, Report.Status.PASS)).as(told).noneMatch(failedBefore::contains);
            assertThat(Attempts.ids(after, Report.Status.NOT_REACHED))
                    .as(told)
                    .noneMatch(Attempts.ids(before, Report.Status.PASS)::contains);
        }
    }

    @ParameterizedTest
    @MethodSource("programs")
    void aProgramThatPassesEveryRulePrintsOurTranscript(String game, long seed) throws Exception {
        Random random = new Random(seed);
        for (int i = 0; i < 3; i++) {
            OurGameChanged program = new OurGameChanged(Attempts.courseworkOf(game), random);

            Report report = Attempts.check(game, program, 1);

            assertThat(report.passed())
                    .as("%s %s: %s", game, program, Attempts.describe(report))
                    .isEqualTo(!program.hasDiffered());
        }
    }

    @ParameterizedTest
    @MethodSource("programs")
    void spacingBlankLinesAndLetterCaseChangeOnlyText(String game, long seed) throws Exception {
        Random random = new Random(seed);
        Set<String> mistakes = someMistakes(game, random);
        Rewriting layout = Rewriting.inAnotherLayout(game, random);

        Report before = Attempts.check(game, Attempts.of(game, mistakes, seed), 1);
        Report after = Attempts.check(game, Attempts.of(game, mistakes, seed).printing(layout), 1);

        assertThat(withoutText(after))
                .as("%s %s %s: %s", game, mistakes, layout, Attempts.describe(after))
                .isEqualTo(withoutText(before));
    }

    @ParameterizedTest
    @MethodSource("programs")
    void otherCasesAndOtherLuckGiveTheSameStatuses(String game, long seed) throws Exception {
        Random random = new Random(seed);
        Set<String> mistakes = someMistakes(game, random);
        mistakes.add(Attempt.OWN_DICE);
        UnaryOperator<String> words =
                random.nextBoolean() ? Rewriting.inOtherWords(game, random) : UnaryOperator.identity();

        Report one = Attempts.check(
                game, Attempts.of(game, mistakes, random.nextLong()).printing(words), 1);
        Report other = Attempts.check(
                game, Attempts.of(game, mistakes, random.nextLong()).printing(words), 2 + random.nextInt(999));

        assertThat(other.results())
                .as("%s %s %s: %s, then %s", game, mistakes, words, Attempts.describe(one), Attempts.describe(other))
                .isEqualTo(one.results());
    }

    @ParameterizedTest
    @MethodSource("programs")
    void aNewlineThatIsTakenForACommandCostsOnlyInput(String game, long seed) throws Exception {
        Set<String> mistakes = Set.of(Attempt.TAKES_NEWLINES, Attempt.OWN_DICE);

        Report report = Attempts.check(game, Attempts.of(game, mistakes, seed), 1 + new Random(seed).nextInt(999));

        assertThat(Attempts.ids(report, Report.Status.FAIL))
                .as(Attempts.describe(report))
                .contains("input")
                .isSubsetOf("input", "dice");
        assertThat(report.points())
                .as(Attempts.describe(report))
                .isEqualTo(report.results().size() - report.findings().size());
    }

    @Test
    void aLetterThatIsAlwaysMisreadIsNeverTakenForALeftoverNewline() throws Exception {
        for (int luck = 1; luck <= PROGRAMS_FOR_EACH_GAME; luck++) {
            Attempt attempt = Attempts.of("letters", Set.of("takes A for a symbol", Attempt.OWN_DICE), luck);

            assertThat(Attempts.ids(Attempts.check("letters", attempt, luck), Report.Status.FAIL))
                    .containsExactly("dice", "right", "wrong");
        }
    }

    private static List<Report.Result> withoutText(Report report) {
        return report.results().stream()
                .filter(result -> !result.rule().equals(Rule.TEXT))
                .toList();
    }
}
