package dev.labarcade.checker.attempts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.checker.run.CheckSpec;
import dev.labarcade.checker.run.ProgramAssessor;
import dev.labarcade.checker.run.StudentProgram;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.judge.Finding;
import dev.labarcade.judge.ProgramOutput;
import dev.labarcade.judge.Report;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests which rules become unknown after a reworded line or a timeout, and what the findings then say. */
class UnknownRulesTest {
    private static Report check(String game, String old, String other, String... mistakes) throws Exception {
        Attempt attempt = Attempts.of(game, Set.of(mistakes), 1);
        return Attempts.check(game, attempt.printing(text -> text.replaceAll(old, other.replace('⏎', '\n'))), 1);
    }

    private static Finding findingOf(Report report, String rule) {
        return report.findings().stream()
                .filter(finding -> finding.rule().id().equals(rule))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        letters  | AI: Please answer y or n.             | Eh?                      |
        letters  | AI: No, my letter comes .*            | Wrong!                   | wrong
        letters  | Play again .y/n..                     | Another round?           | again dice end-of-input farewell input insult right round turns
        letters  | You took (\\d+) turns?                | You took $1 turn(s)      | right
        birds    | The birds wave goodbye.               | See you!⏎Come back soon. |
        birds    | Minutes since the cat                 | Time                     | cat time
        explorer | Farewell, explorer. Treasures found: (.) of 5 | Goodbye! You found $1 of 5 treasures | count
        explorer | The world ends here. You cannot go further | No way to the        | edge
        hunt     | No treasure at (..). Distance:        | Missed $1 by             | distance repeats
        hunt     | , such as 10 or 12x8                  | ''                       | bury dice dig distance end-of-input field hit input marks quit repeats size tries
        """)
    void aRewordedLineFailsTextAndLeavesUnknownOnlyWhatDependsOnIt(
            String game, String old, String other, String unknown) throws Exception {
        Report report = check(game, old, other);

        assertThat(Attempts.ids(report, Report.Status.FAIL)).containsExactly("text");
        assertThat(String.join(" ", Attempts.ids(report, Report.Status.UNKNOWN)))
                .isEqualTo(Objects.toString(unknown, ""));
        assertThat(report.rules(Report.Status.NOT_REACHED)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"birds", "hunt", "explorer", "letters"})
    void aProgramThatFirstAsksForANameIsLeftToAPerson(String game) throws Exception {
        Attempt right = Attempts.of(game, Set.of(), 1);
        StudentProgram asksFirst = new StudentProgram() {
            @Override
            public ProgramOutput run(int seed, List<String> arguments, String input, int maxLength) {
                ProgramOutput rest = right.run(seed, arguments, input.substring(input.indexOf('\n') + 1), maxLength);
                return ProgramOutput.normal("What is your name? Good luck!\n" + rest.text());
            }

            @Override
            public String play(int seed, List<String> arguments, List<String> lines) {
                return run(seed, arguments, String.join("\n", lines) + "\n", 100_000)
                        .text();
            }
        };

        Report report = Attempts.check(game, asksFirst, 1);

        assertThat(report.results()).allMatch(result -> result.status() == Report.Status.UNKNOWN);
        assertThat(report.unjudged().orElseThrow().cause()).contains("reads a line before the game starts");
    }

    @Test
    void aLineThatEveryReplyHasIsNoRefusal() throws Exception {
        Report report = check("explorer", "Position", "debug output⏎Position", "refuses in silence");

        assertThat(Attempts.ids(report, Report.Status.UNKNOWN)).contains("refusal");
    }

    @Test
    void aMistakeIsStillFoundBesideAnUnrecognisedLine() throws Exception {
        Report report = check("birds", "Birds in a Tree", "Welcome to my garden", "lets no bird leave");

        assertThat(Attempts.ids(report, Report.Status.FAIL)).containsExactly("5b", "text");
        assertThat(Attempts.ids(report, Report.Status.UNKNOWN)).containsExactly("title");
    }

    @Test
    void theFirstUnrecognisedLineIsShownBesideTheRightOneWithTheRulesThatWaitForIt() throws Exception {
        Finding finding = findingOf(check("explorer", "Position .(.*).. Which.*\\? ", "At $1. Where to? "), "text");

        assertThat(finding.got()).isEqualTo("At 0, 0. Where to? ");
        assertThat(finding.expected()).isEqualTo("Position (0, 0). Which way (N/E/S/W, Q=quit)? ");
        assertThat(finding.message()).endsWith("Make this line match, and 11 more rules can be checked.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        letters  | AI: No, my letter comes .*          | Wrong!
        letters  | AI: Yes, it was .*                  | You win!
        letters  | AI: One character at a time, please | Too long
        birds    | Please type n, c or q               | Eh?
        explorer | That is not a direction             | Eh?
        hunt     | No treasure at (..). Distance:      | Missed $1 by
        """)
    void aMistakeInReadingInputDoesNotPairARewordedLineWithAnotherMessage(String game, String old, String other)
            throws Exception {
        List<Finding> examples = check(game, old, other).unrecognisedLines();

        assertThat(examples).isNotEmpty();
        for (String mistake : List.of("takes a blank line for a command", "knows no capitals")) {
            assertThat(check(game, old, other, mistake).unrecognisedLines())
                    .as(mistake)
                    .map(Finding::expected)
                    .isEqualTo(examples.stream().map(Finding::expected).toList());
        }
    }

    @Test
    void aRuleThatNeedsAFailedRuleIsNotReached() throws Exception {
        Report report = check("birds", "<o\\)|\\(o>", "   ");

        assertThat(Attempts.ids(report, Report.Status.FAIL)).contains("5a");
        assertThat(Attempts.ids(report, Report.Status.NOT_REACHED)).contains("5b", "5c", "5d");
        assertThat(report.rules(Report.Status.UNKNOWN)).isEmpty();
    }

    @Test
    void theLineThatShouldBePrintedHasEveryValueRight() throws Exception {
        Finding finding = findingOf(check("explorer", "x^", "", "shows y before x"), "moves");

        assertThat(finding.message()).contains("prints \"Position (1, 0).", "should print \"Position (0, 1).");
    }

    @Test
    void aFindingListsTheCommandsAsTheyWereSent() throws Exception {
        Finding finding = findingOf(check("birds", "x^", "", "knows only capitals", "refuses in silence"), "refusal");

        assertThat(finding.input()).containsExactly("X");
    }

    @Test
    void anEndlessLoopIsShownOnce() throws Exception {
        Finding finding = findingOf(check("birds", "x^", "", Attempt.NO_STOP), "end-of-input");

        assertThat(finding.got()).isEqualTo("Please type n, c or q.\nCommand (n=next, c=cat, q=quit): ");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 9, 13, 20, 23})
    void aCaseThatRunsOutOfTimeTurnsStatusesIntoUnknownAndNothingElse(int slowRun) throws Exception {
        Set<String> mistakes = Set.of("never turns the bird on perch 8", "takes any command for n");
        Report calm = Attempts.check("birds", Attempts.of("birds", mistakes, 1), 1);

        Report busy =
                Attempts.check("birds", Attempts.of("birds", mistakes, 1).runningOutOfTime(run -> run == slowRun), 1);

        assertThat(busy.rules(Report.Status.UNKNOWN)).isNotEmpty();
        assertThat(busy.results())
                .filteredOn(result -> result.status() != Report.Status.UNKNOWN)
                .isSubsetOf(calm.results());
        assertThat(busy.notes())
                .singleElement()
                .asString()
                .contains("ran out of time")
                .doesNotContain("waiting");
    }

    @Test
    void theStageIsLeftOutIfTimeRunsOutAndIsNeverLower() throws Exception {
        Coursework coursework = Attempts.courseworkOf("birds");
        ProgramAssessor assessor = new ProgramAssessor(
                new CheckSpec(coursework, coursework.setup(Map.of()), Set.of(), 1), 1, false, doing -> {});
        Set<String> mistakes = Set.of("never scares the birds");

        assertThat(assessor.assess(Attempts.of("birds", mistakes, 1)).stage()).contains(9);
        assertThat(assessor.assess(Attempts.of("birds", mistakes, 1).runningOutOfTime(run -> run > 15))
                        .stage())
                .isEmpty();
    }
}
