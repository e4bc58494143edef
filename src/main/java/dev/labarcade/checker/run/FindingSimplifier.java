package dev.labarcade.checker.run;

import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.Setup;
import dev.labarcade.judge.Finding;
import dev.labarcade.judge.Report;
import dev.labarcade.judge.ReportBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Runs a student's program a few more times to make the reported mistakes easier to follow, for example by finding a
 * shorter input. This never changes whether a rule passes or fails.
 *
 * @param deadline after this deadline, the program is not run again
 */
record FindingSimplifier(
        CaseRunner runner, ReportBuilder reportBuilder, PhaseDeadline deadline, Consumer<String> progress) {
    private static final String DICE_ADVICE =
            "Check that the program uses the assignment's dice and not rand(), starts them from the seed argument, keeps their state in 64 bits, and draws only where the rules say.";

    /** The most times that {@link #withFewestLaterLines} reruns the program while trying to shorten one input. */
    private static final int MAX_LATER_LINES_TRIED = 3;

    private static final int MAX_LINES_TO_TYPE = 30;

    Report improve(Report report) throws IOException, InterruptedException {
        boolean hasUnknownRules = !report.rules(Report.Status.UNKNOWN).isEmpty();
        List<Finding> findings = new ArrayList<>();
        for (Finding finding : report.findings()) {
            Finding better = finding;
            if (finding.kind() == Finding.Kind.TEXT && hasUnknownRules) {
                better = trimmedToPrompt(finding);
            } else if (findings.isEmpty()) {
                better = shortened(finding);
            }
            better = withFewestLaterLines(better);
            if (finding.rule().equals(Rule.INPUT) && runner.mode() != InputMode.PLAIN) {
                better = better.withAdvice(runner.mode().advice());
            } else if (finding.kind() == Finding.Kind.DICE) {
                better = better.withAdvice(DICE_ADVICE);
            }
            findings.add(better);
        }
        return report.withFindings(findings);
    }

    /**
     * Tries to break the finding's rule with fewer commands. Returns the finding for the shorter input, or the given
     * finding if no shorter input is found.
     */
    private Finding shortened(Finding finding) throws IOException, InterruptedException {
        Rule rule = finding.rule();
        boolean isAboutInput = rule.equals(Rule.INPUT) || rule.equals(Rule.END_OF_INPUT);
        if (isAboutInput || finding.kind() == Finding.Kind.NO_STOP) {
            return finding;
        }
        progress.accept("Looking for the shortest input that breaks " + rule.id());
        return CaseShortener.shorten(finding, shorter -> findingsOf(shorter, rule));
    }

    private List<Finding> findingsOf(TestCase testCase, Rule rule) throws IOException, InterruptedException {
        if (deadline.isExpired()) {
            return List.of();
        }
        return reportBuilder.findingsOf(runner.run(runner.judge().withClosingCommands(testCase)), rule);
    }

    /**
     * Shortens a finding's input by removing the lines after the command at which the program went wrong. Keeps some of
     * those lines if they are needed to reproduce the mistake.
     */
    private Finding withFewestLaterLines(Finding finding) throws IOException, InterruptedException {
        TestCase.Aim aim = finding.rule().equals(Rule.INPUT) ? TestCase.Aim.INPUT : TestCase.Aim.RULES;
        Setup setup = finding.setup();
        int limit = Math.min(MAX_LATER_LINES_TRIED, finding.place().later().size());
        for (int count = 0; count < limit && !deadline.isExpired(); count++) {
            Finding fewer = finding.withLaterLines(count);
            TestCase testCase = new TestCase(aim, setup.seed(), setup.options().values(), fewer.input());
            if (reportBuilder.isReproducedBy(fewer, runner.run(testCase))) {
                return fewer;
            }
        }
        return finding;
    }

    /** If the finding is about a wrong prompt, trims the output that it quotes to just the program's prompt. */
    private Finding trimmedToPrompt(Finding finding) throws IOException, InterruptedException {
        // The expected text ends with a space only if it is a prompt. All other expected text ends with a line break.
        boolean isAboutAPrompt = finding.expected().endsWith(" ");
        if (!isAboutAPrompt || finding.input().size() > MAX_LINES_TO_TYPE || deadline.isExpired()) {
            return finding;
        }
        Setup setup = finding.setup();
        // With piped input, nothing separates the prompt from the next output, as in "Your guess? Wrong!". So run the
        // program again with play(), which waits for each prompt before it sends a command. The last line of that
        // output is the prompt alone.
        String console = runner.program().play(setup.seed(), runner.coursework().arguments(setup), finding.input());
        String prompt = console.substring(console.lastIndexOf('\n') + 1);
        return !prompt.isBlank() && finding.got().startsWith(prompt.strip()) ? finding.withGot(prompt) : finding;
    }
}
