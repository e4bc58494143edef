package dev.labarcade.judge;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Judges the last game in what a student has copied from a console. */
public final class PasteJudge {
    public static final int MAX_CHARACTERS = 200_000;
    public static final int MAX_COMMANDS = 500;

    private static final int MAX_QUOTED_LINES = 12;
    private static final int MAX_QUOTED = 1_500;

    /** Trying the other stages reads the game again for each of them, so it is done only for a game of usual length. */
    private static final int MAX_FOR_OTHER_STAGES = 20_000;

    private static final String CLEARED_SCREEN =
            "If the program clears the screen, the paste may lack the start of the game. Switch that off for this check.";

    private final Judge judge;
    private final LastGameInPaste last;
    private final boolean hasSeed;
    private final List<String> piped;
    private final Set<String> skipped;

    private PasteJudge(Judge judge, LastGameInPaste last, boolean hasSeed, List<String> piped, Set<String> skipped) {
        this.judge = judge;
        this.last = last;
        this.hasSeed = hasSeed;
        this.piped = piped;
        this.skipped = skipped;
    }

    /**
     * Judges a paste. A seed and options on the line above the game go before those of the setup.
     *
     * @param piped the lines of input if they are not in the paste, or else none
     * @param skipped the ids of the rules that do not count
     * @throws BadInput if the paste cannot be judged
     */
    public static PasteVerdict judge(
            Coursework coursework,
            Setup setup,
            boolean hasSeed,
            String pasted,
            List<String> piped,
            Set<String> skipped) {
        if (Text.length(pasted.replace("\r\n", "\n")) > MAX_CHARACTERS) {
            throw new BadInput("That is too long: paste at most 200,000 characters. A shorter game will do.");
        }
        String text = ConsoleText.tidy(pasted);
        Judge ofTheForm = new Judge(coursework, setup);
        LastGameInPaste last = LastGameInPaste.in(text, ofTheForm, !piped.isEmpty())
                .orElse(new LastGameInPaste(text, 0, List.of(), Map.of()));
        int seed = Setup.parse(setup.game(), last.arguments(), setup::seed).seed();
        Judge judge = ofTheForm.with(setup.with(last.arguments()).withSeed(seed));
        return new PasteJudge(judge, last, hasSeed || last.arguments().containsKey(Setup.SEED), piped, skipped)
                .verdict();
    }

    private PasteVerdict verdict() {
        PastedGame game = PastedGame.of(last, judge, piped);
        if (game.commands().size() > MAX_COMMANDS) {
            throw new BadInput("That game has more than " + MAX_COMMANDS + " commands. A shorter one will do.");
        }
        CaseResult trial = trialOf(game);
        String ours =
                judge.ourRun(trial.tried()).steps().stream().map(Step::text).collect(Collectors.joining("\n"));
        if (ConsoleText.hasWrapped(last.text(), ours)) {
            throw new BadInput(
                    "Your console has wrapped its long lines, so this cannot be judged. Make its window wider, play again, and paste that.");
        }
        List<Rule> rules = judge.rules().stream()
                .filter(rule -> !skipped.contains(rule.id()))
                .toList();
        Report report = game.output().isEmpty()
                ? Report.ofNothing(judge.setup(), rules, Report.Status.NOT_REACHED)
                : withAdvice(judge.observe(List.of(trial)).report(rules));
        return new PasteVerdict(report, judge.setup(), hasSeed, game.rest().map(rest -> unfinished(game, rest)));
    }

    private CaseResult trialOf(PastedGame game) {
        TestCase tried = new TestCase(TestCase.Aim.RULES, judge.setup().seed(), game.commands());
        return new CaseResult(
                tried,
                ProgramOutput.normal(game.output()),
                hasSeed ? CaseResult.Origin.PASTE : CaseResult.Origin.PASTE_WITHOUT_SEED);
    }

    private Report withAdvice(Report report) {
        // A console shows what was typed between the replies, so no finding depends on later commands.
        Report shown = report.withFindings(report.findings().stream()
                .map(finding -> finding.withLaterLines(0))
                .toList());
        if (report.findings().isEmpty()) {
            return shown;
        }
        Optional<String> stage = otherStage();
        if (stage.isPresent()) {
            return shown.withNotes(List.of(stage.get()));
        }
        boolean startsWrongly = report.findings().stream()
                .anyMatch(finding -> finding.step() == 0 && finding.kind() == Finding.Kind.RULE);
        return startsWrongly ? shown.withNotes(List.of(CLEARED_SCREEN)) : shown;
    }

    /** Names the stage that the game is right for, if that is not the stage it was checked at. */
    private Optional<String> otherStage() {
        List<Setup> stages = last.text().length() > MAX_FOR_OTHER_STAGES ? List.of() : judge.allStages();
        boolean asks = last.items().stream().anyMatch(OutputItem::isPrompt);
        int best = 0;
        int fewestFindings = Integer.MAX_VALUE;
        for (int stage = 1; stage <= stages.size(); stage++) {
            Judge other = judge.with(stages.get(stage - 1));
            if (other.takesInput() != asks) {
                continue;
            }
            CaseResult trial = trialOf(PastedGame.of(last, other, piped));
            List<Finding> findings =
                    other.observe(List.of(trial)).report(other.allRules()).findings();
            if (findings.size() < fewestFindings
                    && findings.stream().allMatch(each -> each.rule().equals(Rule.TEXT))) {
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
        got = got.substring(0, Math.min(got.length(), MAX_QUOTED)).replace(String.valueOf(OutputReader.CLEAR), "");
        if (game.output().isEmpty()) {
            return new PasteVerdict.Unfinished(false, "", judge.setup().start().text(), got);
        }
        List<String> commands = Finding.playable(game.commands());
        String next = commands.size() < piped.size()
                ? piped.get(commands.size())
                : rest.lines().findFirst().orElse("");
        String lastCommand =
                commands.isEmpty() ? "" : commands.get(commands.size() - 1).strip();
        return new PasteVerdict.Unfinished(true, lastCommand, ourReply(game, next.strip()), got);
    }

    /** Returns our game's reply to what may be the next command, or nothing if the line is hardly a command. */
    private String ourReply(PastedGame game, String line) {
        if (!LastGameInPaste.COMMAND.matcher(line).matches()) {
            return "";
        }
        String prompt = judge.reader().read(game.output()).stream()
                .reduce((earlier, later) -> later)
                .map(OutputItem::key)
                .orElse("");
        // With other dice, our game may be at another prompt. An example run then stands in for it.
        List<Step> steps =
                new ArrayList<>(List.of(judge.ourRun(trialOf(game).tried()).lastStep()));
        for (ExampleRun example : judge.coursework().examples()) {
            steps.addAll(
                    example.run(judge.setup().game(), judge.setup().wording()).steps());
        }
        return steps.stream()
                .filter(step -> step.state().question().equals(prompt))
                .findFirst()
                .map(step -> line + "\n" + step.then(new Command(line)).text())
                .orElse("");
    }
}
