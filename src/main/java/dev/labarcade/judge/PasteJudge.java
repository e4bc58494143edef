package dev.labarcade.judge;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.TextUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Judges the last game in the text that a student has copied from a console. */
public final class PasteJudge {
    public static final int MAX_CHARACTERS = 200_000;
    public static final int MAX_COMMANDS = 500;

    private static final int MAX_QUOTED_LINES = 12;
    private static final int MAX_QUOTED_CHARACTERS = 1_500;

    /**
     * The length limit, in characters, for checking whether a paste fits a different stage of the assignment than the
     * student chose. That check parses the pasted game once per stage, so it is too slow for longer text.
     */
    private static final int MAX_FOR_OTHER_STAGES = 20_000;

    private static final String CLEARED_SCREEN =
            "If the program clears the screen, the paste may lack the start of the game. Switch that off for this check.";

    private final Judge judge;
    private final LastGameInPaste lastGame;
    private final boolean hasSeed;
    private final List<String> piped;
    private final Set<String> skipped;

    private PasteJudge(
            Judge judge, LastGameInPaste lastGame, boolean hasSeed, List<String> piped, Set<String> skipped) {
        this.judge = judge;
        this.lastGame = lastGame;
        this.hasSeed = hasSeed;
        this.piped = piped;
        this.skipped = skipped;
    }

    /**
     * Judges text that a student has copied from a console. If the paste includes the command line that started the
     * program, any seed or options on that line override those in {@code setup}.
     *
     * @param piped the input lines, if they were piped to the program and so do not appear in the paste. Otherwise an
     *     empty list.
     * @param skipped the ids of the rules to leave out
     * @throws BadInputException if the paste cannot be judged
     */
    public static PasteVerdict judge(
            Coursework coursework,
            Setup setup,
            boolean hasSeed,
            String pasted,
            List<String> piped,
            Set<String> skipped) {
        if (TextUtils.length(pasted.replace("\r\n", "\n")) > MAX_CHARACTERS) {
            throw new BadInputException("That is too long: paste at most 200,000 characters. A shorter game will do.");
        }
        String text = PastedTextCleaner.tidy(pasted);
        Judge judgeForSetup = new Judge(coursework, setup);
        LastGameInPaste lastGame = LastGameInPaste.in(text, judgeForSetup, !piped.isEmpty())
                .orElse(new LastGameInPaste(text, 0, List.of(), Map.of()));
        int seed = Setup.parse(setup.game(), lastGame.arguments(), setup::seed).seed();
        Judge judge = judgeForSetup.with(setup.with(lastGame.arguments()).withSeed(seed));
        return new PasteJudge(judge, lastGame, hasSeed || lastGame.arguments().containsKey(Setup.SEED), piped, skipped)
                .verdict();
    }

    private PasteVerdict verdict() {
        PastedGame game = PastedGame.of(lastGame, judge, piped);
        if (game.commands().size() > MAX_COMMANDS) {
            throw new BadInputException(
                    "That game has more than " + MAX_COMMANDS + " commands. A shorter one will do.");
        }
        CaseOutput result = resultOf(game);
        String expected = judge.referenceRun(result.testCase()).steps().stream()
                .map(Step::text)
                .collect(Collectors.joining("\n"));
        if (PastedTextCleaner.hasWrapped(lastGame.text(), expected)) {
            throw new BadInputException(
                    "Your console has wrapped its long lines, so this cannot be judged. Make its window wider, play again, and paste that.");
        }
        List<Rule> rules = judge.rules().stream()
                .filter(rule -> !skipped.contains(rule.id()))
                .toList();
        Report report = game.output().isEmpty()
                ? Report.withAllRules(judge.setup(), rules, Report.Status.NOT_REACHED)
                : withAdvice(judge.observe(List.of(result)).report(rules));
        return new PasteVerdict(report, judge.setup(), hasSeed, game.rest().map(rest -> unfinished(game, rest)));
    }

    private CaseOutput resultOf(PastedGame game) {
        TestCase tried = new TestCase(TestCase.Aim.RULES, judge.setup().seed(), game.commands());
        return new CaseOutput(
                tried,
                ProgramOutput.normal(game.output()),
                hasSeed ? CaseOutput.Origin.PASTE : CaseOutput.Origin.PASTE_WITHOUT_SEED);
    }

    private Report withAdvice(Report report) {
        // The report tells the student what to type to reproduce each mistake. Leave out the commands that were typed
        // after the mistake appeared, because they did not cause it.
        Report shown = report.withFindings(report.findings().stream()
                .map(finding -> finding.withLaterLines(0))
                .toList());
        if (report.findings().isEmpty()) {
            return shown;
        }
        Optional<String> stage = noteOnOtherStage();
        if (stage.isPresent()) {
            return shown.withNotes(List.of(stage.get()));
        }
        boolean startsWrongly = report.findings().stream()
                .anyMatch(finding -> finding.step() == 0 && finding.kind() == Finding.Kind.RULE);
        return startsWrongly ? shown.withNotes(List.of(CLEARED_SCREEN)) : shown;
    }

    /**
     * Returns a note if the student seems to have chosen the wrong stage of the assignment, because the pasted game
     * fits another stage better. The note names the stage to choose instead.
     */
    private Optional<String> noteOnOtherStage() {
        List<Setup> stages = lastGame.text().length() > MAX_FOR_OTHER_STAGES ? List.of() : judge.allStages();
        boolean hasPrompt = lastGame.items().stream().anyMatch(OutputItem::isPrompt);
        int best = 0;
        int fewestFindings = Integer.MAX_VALUE;
        for (int stage = 1; stage <= stages.size(); stage++) {
            Judge other = judge.with(stages.get(stage - 1));
            if (other.takesInput() != hasPrompt) {
                continue;
            }
            CaseOutput result = resultOf(PastedGame.of(lastGame, other, piped));
            List<Finding> findings =
                    other.observe(List.of(result)).report(other.allRules()).findings();
            boolean failsOnlyText =
                    findings.stream().allMatch(each -> each.rule().equals(Rule.TEXT));
            if (failsOnlyText && findings.size() < fewestFindings) {
                best = stage;
                fewestFindings = findings.size();
            }
        }
        if (best == 0 || best == judge.checks().stages(judge.setup()).size()) {
            return Optional.empty();
        }
        return Optional.of("This looks like " + (best == stages.size() ? "the full game" : "stage " + best)
                + ", and it keeps those rules. To check it as such, choose stage " + best
                + " under the options below.");
    }

    private PasteVerdict.Unfinished unfinished(PastedGame game, String rest) {
        String got = rest.strip().lines().limit(MAX_QUOTED_LINES).collect(Collectors.joining("\n"));
        got = OutputReader.withoutClearing(got.substring(0, Math.min(got.length(), MAX_QUOTED_CHARACTERS)));
        if (game.output().isEmpty()) {
            return new PasteVerdict.Unfinished(false, "", judge.setup().start().text(), got);
        }
        List<String> commands = PastedTextCleaner.playable(game.commands());
        String next = commands.size() < piped.size()
                ? piped.get(commands.size())
                : rest.lines().findFirst().orElse("");
        String lastCommand =
                commands.isEmpty() ? "" : commands.get(commands.size() - 1).strip();
        return new PasteVerdict.Unfinished(true, lastCommand, referenceReply(game, next.strip()), got);
    }

    /**
     * Returns the given input line, followed by the reference implementation's reply to it. Returns an empty string if
     * the line does not look like a command.
     */
    private String referenceReply(PastedGame game, String line) {
        if (!LastGameInPaste.COMMAND.matcher(line).matches()) {
            return "";
        }
        List<OutputItem> items = judge.reader().read(game.output());
        String prompt = items.isEmpty() ? "" : items.get(items.size() - 1).key();
        // A command can mean different things at different prompts, so the reference implementation must first reach
        // the prompt where the student's program stopped. Try replaying the student's commands. With different random
        // numbers, that replay may end at another prompt. As a fallback, look for the right prompt in the sample games
        // from the assignment.
        List<Step> steps = new ArrayList<>();
        steps.add(judge.referenceRun(resultOf(game).testCase()).lastStep());
        for (ExampleRun example : judge.coursework().examples()) {
            steps.addAll(
                    example.run(judge.setup().game(), judge.setup().wording()).steps());
        }
        for (Step step : steps) {
            if (step.state().question().equals(prompt)) {
                return line + "\n" + step.then(new Command(line)).text();
            }
        }
        return "";
    }
}
