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
     * @param baseCase the result of the first test case, which is a short game of valid commands
     */
    record Detected(CaseRunner runner, CaseOutput baseCase) {}

    /**
     * Finds a way of sending commands that works for the student's program. For example, a program that refuses "north"
     * may accept "NORTH". Returns the first way that makes the program accept more of its commands.
     *
     * @param plain the result of the first test case, with the commands sent unchanged. It is returned if no other way
     *     does better.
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

    /** Returns other ways of sending commands, to try when the student's program fails with ordinary input. */
    private List<InputMode> modesToTry(CaseOutput baseCase) {
        // If the program's first line of output is unfamiliar, it may be a question such as "Your name?". In that case,
        // also try sending an answer before the commands.
        return judge.observe(List.of(baseCase)).opensWithAnUnrecognisedLine()
                ? List.of(InputMode.IN_CAPITALS, InputMode.FAR_APART, InputMode.AFTER_AN_ANSWER)
                : List.of(InputMode.IN_CAPITALS, InputMode.FAR_APART);
    }

    /**
     * Scores one way of sending commands (in capitals, for example) by trying it on two test cases. Only the first two
     * commands of each case count. Each command that the student's program understands earns a point.
     */
    private int firstCommandsUnderstood(Detected detected) throws IOException, InterruptedException {
        List<TestCase> ruleCases =
                cases.stream().filter(each -> each.aim() == TestCase.Aim.RULES).toList();
        TestCase second =
                ruleCases.size() > 1 ? ruleCases.get(1) : detected.baseCase().testCase();
        int inFirst = judge.commandsUnderstood(detected.baseCase());
        int inSecond = judge.commandsUnderstood(detected.runner().run(second));
        // Give no points for understanding later commands. A bug in the program's random numbers can end a game early,
        // so the program could miss those commands even though it reads its input correctly.
        return Math.min(FIRST_COMMANDS, inFirst) + Math.min(FIRST_COMMANDS, inSecond);
    }
}
