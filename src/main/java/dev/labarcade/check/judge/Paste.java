package dev.labarcade.check.judge;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.BadInput;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Judges what a student has played in a console and copied, with whatever else the console showed. */
public final class Paste {
    public static final int MAX_CHARACTERS = 200_000;
    public static final int MAX_COMMANDS = 500;

    private final Coursework coursework;
    private final String text;
    private final List<String> piped;

    private Paste(Coursework coursework, String text, List<String> piped) {
        this.coursework = coursework;
        this.text = text;
        this.piped = piped;
    }

    /**
     * The report on a paste. A seed and options on the command line above a game go before those of the setup.
     *
     * @param piped the lines of input, where they are not in the paste; else none
     * @throws BadInput if the paste cannot be judged
     */
    public static Report judge(Coursework coursework, Setup setup, boolean hasSeed, String pasted, List<String> piped) {
        if (pasted.length() > MAX_CHARACTERS) {
            throw new BadInput("That is too long: paste at most 200,000 characters. A shorter game will do.");
        }
        Paste paste = new Paste(coursework, ConsoleText.tidy(pasted), piped);
        List<PastedGame> games = PastedGame.allIn(paste.text, new Judge(coursework, setup));
        Judge judge = new Judge(coursework, setup.with(games.get(0).arguments()));
        List<Trial> trials =
                games.stream().map(game -> game.trial(judge, hasSeed, piped)).toList();
        paste.requireJudgeable(judge, games, trials);
        Report report = paste.reportOn(judge, trials);
        return report.findings().isEmpty()
                ? report
                : report.withNotes(paste.earlierStage(judge, trials).stream().toList());
    }

    private Report reportOn(Judge judge, List<Trial> trials) {
        Observations seen = judge.observe(trials);
        seen.whyUnreadable().ifPresent(cause -> {
            throw new BadInput("This cannot be judged. " + cause);
        });
        return seen.report(judge.rules());
    }

    /** Says so if the game is right for a stage that it was not checked at. */
    private Optional<String> earlierStage(Judge judge, List<Trial> trials) {
        List<List<Setup>> stages = judge.checks().stages(judge.setup());
        Map<Integer, Integer> slipsAtStage = new TreeMap<>();
        for (int stage = 1; stage < stages.size(); stage++) {
            Judge earlier = new Judge(coursework, stages.get(stage - 1).get(0));
            List<Finding> findings =
                    earlier.observe(trials).report(earlier.allRules()).findings();
            if (findings.stream().allMatch(finding -> finding.rule().equals(Rule.TEXT))) {
                slipsAtStage.put(stage, findings.size());
            }
        }
        return slipsAtStage.entrySet().stream()
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .map(stage -> "This looks like stage " + stage
                        + ", and it keeps that stage's rules. To check it as such, choose stage " + stage
                        + " under the options below.");
    }

    private void requireJudgeable(Judge judge, List<PastedGame> games, List<Trial> trials) {
        if (trials.stream().mapToInt(trial -> trial.tried().lines().size()).sum() > MAX_COMMANDS) {
            throw new BadInput("That game has more than " + MAX_COMMANDS + " commands. A shorter one will do.");
        }
        if (piped.isEmpty()
                && trials.get(0).tried().lines().isEmpty()
                && games.get(0).items().stream().filter(Item::isPrompt).count() > 1) {
            throw new BadInput(
                    "There are no commands after the prompts. If the input was piped, put its lines in the field for commands.");
        }
        if (ConsoleText.hasWrapped(
                text,
                judge.ourRun(Findings.playable(trials.get(0).tried())).steps().stream()
                        .map(step -> step.output() + step.state().prompt() + "\n")
                        .collect(Collectors.joining()))) {
            throw new BadInput(
                    "Your console has wrapped its long lines, so this cannot be judged. Make its window wider, play again, and paste that.");
        }
        if (startsLate(
                games.get(0).items(), judge.reader().read(new Run(judge.setup(), List.of()).transcript(false)))) {
            throw new BadInput(
                    "What you pasted lacks the start of the game. Copy it from the first line on. If your program clears the screen, switch that off for this check.");
        }
    }

    /** After the screen is cleared, a paste starts with some later step: it has none of the opening's lines, or has counted on too far for a slip. */
    private static boolean startsLate(List<Item> pasted, List<Item> opening) {
        List<Item> first = pasted.stream()
                .takeWhile(item -> !item.isPrompt())
                .filter(Item::isMessage)
                .toList();
        boolean isAnotherStep = !first.isEmpty()
                && first.stream()
                        .noneMatch(item ->
                                opening.stream().anyMatch(ours -> ours.key().equals(item.key())));
        return isAnotherStep
                || opening.stream()
                        .anyMatch(ours -> pasted.stream()
                                .filter(item -> item.key().equals(ours.key()))
                                .limit(1)
                                .anyMatch(theirs -> ours.values().keySet().stream()
                                        .anyMatch(slot -> Math.abs(theirs.number(slot)
                                                                .orElse(0)
                                                        - ours.number(slot).orElse(0))
                                                > 1)));
    }
}
