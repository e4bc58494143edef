package dev.labarcade.checker.run;

import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.judge.CaseOutput;
import dev.labarcade.judge.Judge;
import dev.labarcade.judge.ProgramOutput;
import java.io.IOException;
import java.util.List;

/**
 * Finds the {@link InputMode} in which a program understands its commands, by trying the first test case in each mode.
 */
record InputModeDetector(Judge judge, List<TestCase> cases) {
    private static final int FIRST_COMMANDS = 2;

    /**
     * Holds a runner for one input mode, and the result of trying that mode.
     *
     * @param tour the result of the first test case, which is a short game of valid commands
     */
    record Detected(CaseRunner runner, CaseOutput baseCase) {}

    /**
     * Returns the first input mode in which the program understands its commands better than in
     * {@link InputMode#PLAIN}. Returns {@code plain} if no mode is better.
     *
     * @param plain the result of running the first test case in the plain mode
     */
    Detected detect(Detected plain) throws IOException, InterruptedException {
        if (isCompleteOrOutOfTime(plain.baseCase())) {
            return plain;
        }
        int understood = firstCommandsUnderstood(plain);
        boolean canImprove = understood < 2 * FIRST_COMMANDS;
        for (InputMode mode : modesToTry(plain.baseCase())) {
            CaseRunner runner = plain.runner().withMode(mode);
            Detected other = new Detected(runner, runner.run(cases.get(0)));
            if (isCompleteOrOutOfTime(other.baseCase())) {
                return other;
            }
            if (canImprove && firstCommandsUnderstood(other) > understood) {
                return other;
            }
        }
        return plain;
    }

    /** Returns whether the test case reached its time limit before the program had answered every command. */
    boolean isOutOfTime(CaseOutput result) {
        return result.output().ending() == ProgramOutput.Ending.OUT_OF_TIME
                && judge.observe(List.of(result)).isCutShort();
    }

    private boolean isCompleteOrOutOfTime(CaseOutput baseCase) {
        return judge.commandsUnderstood(baseCase) == Judge.WHOLE_GAME || isOutOfTime(baseCase);
    }

    /**
     * Returns the input modes to try after {@link InputMode#PLAIN}. The list includes {@link InputMode#AFTER_AN_ANSWER}
     * only if the checker does not recognise the program's first line of output. Such a line may be a question that the
     * student added, such as "Your name?", and that mode answers the question.
     */
    private List<InputMode> modesToTry(CaseOutput baseCase) {
        return judge.observe(List.of(baseCase)).opensWithAnUnrecognisedLine()
                ? List.of(InputMode.IN_CAPITALS, InputMode.FAR_APART, InputMode.AFTER_AN_ANSWER)
                : List.of(InputMode.IN_CAPITALS, InputMode.FAR_APART);
    }

    /**
     * Scores an input mode from 0 to 4, using the first two commands in each of two test cases. Each command that the
     * program understands earns a point. Later commands are ignored, because a program that ignores the seed may finish
     * the game before reading them, even in the correct mode.
     */
    private int firstCommandsUnderstood(Detected detected) throws IOException, InterruptedException {
        List<TestCase> ruleCases =
                cases.stream().filter(each -> each.aim() == TestCase.Aim.RULES).toList();
        TestCase second =
                ruleCases.size() > 1 ? ruleCases.get(1) : detected.baseCase().testCase();
        int inFirst = judge.commandsUnderstood(detected.baseCase());
        int inSecond = judge.commandsUnderstood(detected.runner().run(second));
        return Math.min(FIRST_COMMANDS, inFirst) + Math.min(FIRST_COMMANDS, inSecond);
    }
}
