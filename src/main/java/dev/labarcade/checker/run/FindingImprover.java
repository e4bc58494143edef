package dev.labarcade.checker.run;

import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.Setup;
import dev.labarcade.judge.Finding;
import dev.labarcade.judge.Report;
import dev.labarcade.judge.RuleObservations;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Runs a program a few more times to make its findings easier to follow. That never changes a status.
 *
 * @param start when the check started, by {@link System#nanoTime}
 */
record FindingImprover(CaseRunner typist, RuleObservations seen, long start, Consumer<String> progress) {
    private static final String DICE_ADVICE =
            "Check that the program uses the assignment's dice and not rand(), starts them from the seed argument, keeps their state in 64 bits, and draws only where the rules say.";

    /** How many later commands are tried one by one, before a finding lists all that were sent. */
    private static final int FEW_LINES = 3;

    private static final int MAX_LINES_TO_TYPE = 30;

    Report improve(Report report) throws IOException, InterruptedException {
        boolean isWaiting = !report.rules(Report.Status.UNKNOWN).isEmpty();
        List<Finding> findings = new ArrayList<>();
        for (Finding finding : report.findings()) {
            Finding better = finding;
            if (finding.kind() == Finding.Kind.TEXT && isWaiting) {
                better = withOnlyItsPrompt(finding);
            } else if (findings.isEmpty()) {
                better = shortened(finding);
            }
            better = withTheLinesThatItNeeds(better);
            if (finding.rule().equals(Rule.INPUT) && typist.typing() != InputMode.PLAIN) {
                better = better.saying(typist.typing().advice());
            } else if (finding.kind() == Finding.Kind.DICE) {
                better = better.saying(DICE_ADVICE);
            }
            findings.add(better);
        }
        return report.withFindings(findings);
    }

    private Finding shortened(Finding finding) throws IOException, InterruptedException {
        Rule rule = finding.rule();
        if (finding.kind() == Finding.Kind.NO_STOP || rule.equals(Rule.INPUT) || rule.equals(Rule.END_OF_INPUT)) {
            return finding;
        }
        progress.accept("Looking for the shortest input that breaks " + rule.id());
        return CaseShortener.shorten(
                finding,
                shorter -> RuleChecker.isOver(start)
                        ? List.of()
                        : seen.findingsOf(typist.run(typist.judge().closed(shorter)), rule));
    }

    /** A program that forgets to ask again reads the next command within the same step. The finding then lists that too. */
    private Finding withTheLinesThatItNeeds(Finding finding) throws IOException, InterruptedException {
        TestCase.Aim aim = finding.rule().equals(Rule.INPUT) ? TestCase.Aim.INPUT : TestCase.Aim.RULES;
        Setup setup = finding.setup();
        for (int count = 0;
                count < Math.min(FEW_LINES, finding.place().later().size()) && !RuleChecker.isOver(start);
                count++) {
            Finding fewer = finding.withLaterLines(count);
            if (seen.showsAgain(
                    fewer,
                    typist.run(new TestCase(aim, setup.seed(), setup.options().values(), fewer.input())))) {
                return fewer;
            }
        }
        return finding;
    }

    /** With piped input, an unread prompt has the next reply on its line. Typing as a person does shows where the prompt ends. */
    private Finding withOnlyItsPrompt(Finding finding) throws IOException, InterruptedException {
        boolean isAboutAPrompt = finding.expected().endsWith(" ");
        if (!isAboutAPrompt || finding.input().size() > MAX_LINES_TO_TYPE || RuleChecker.isOver(start)) {
            return finding;
        }
        Setup setup = finding.setup();
        String console = typist.program().play(setup.seed(), typist.coursework().arguments(setup), finding.input());
        String prompt = console.substring(console.lastIndexOf('\n') + 1);
        return !prompt.isBlank() && finding.got().startsWith(prompt.strip()) ? finding.withGot(prompt) : finding;
    }
}
