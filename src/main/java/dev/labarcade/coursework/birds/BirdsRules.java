package dev.labarcade.coursework.birds;

import static dev.labarcade.games.birds.BirdsMessage.EARLY_PROMPT;
import static dev.labarcade.games.birds.BirdsMessage.EARLY_REFUSAL;
import static dev.labarcade.games.birds.BirdsMessage.FAREWELL;
import static dev.labarcade.games.birds.BirdsMessage.MINUTES;
import static dev.labarcade.games.birds.BirdsMessage.PROMPT;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.text.Message;
import dev.labarcade.games.birds.BirdsMessage;
import dev.labarcade.games.birds.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of Birds in a Tree, and the checks of its commands. {@link PerchRules} checks the birds and the cat in the frames. */
final class BirdsRules {
    private static final String WATCH = "Type n twenty times.";
    static final Rule TITLE = new Rule("title", "Every frame has the title.", "Copy the first frame.");
    static final Rule TREE =
            new Rule("tree", "Every frame has the tree, with any birds that were set.", "Copy the first frame.");
    static final Rule LOOP = new Rule(
            "loop",
            "The program asks for commands: n shows the next frame, and q says goodbye and ends.",
            "Type n, and then q.");
    static final Rule REFUSAL =
            new Rule("refusal", "Any other command is refused, with no new frame. The right ones are not.", "Type x.");
    static final Rule TIME = new Rule("time", "The minutes start right, and go up by one with each frame.", "Type n.");
    static final Rule LANDING = new Rule(
            "5a", "Birds land one at a time, on each perch when it is empty, and look right when first seen.", WATCH);
    static final Rule LEAVING = new Rule("5b", "Birds leave one at a time, from each perch.", WATCH);
    static final Rule TURNING =
            new Rule("5c", "A bird that stays on its perch has turned its head in the next frame.", WATCH);
    static final Rule CAT = new Rule(
            "cat",
            "The cat is there when it should be. After c it stays for one frame, and the minutes are 0.",
            "Type c, and then n. At stage 8, start it with cat=on, and copy that line too.");
    static final Rule SCARING = new Rule(
            "5d",
            "The tree is empty a minute after the cat, and so in the first frame too. Then birds come back.",
            "Type n until there are three birds, then c and n.");

    private final Stage stage;
    private final Evidence evidence;

    /** Whether any game crashed or hung after n. Such a crash can strike in any frame by luck, so it counts only against the loop. */
    private final boolean crashesAfterNext;

    BirdsRules(Stage stage, List<ObservedGame> games, Evidence evidence) {
        this.stage = stage;
        this.evidence = evidence;
        this.crashesAfterNext = games.stream()
                .flatMap(game -> game.steps().stream())
                .anyMatch(step -> step.command().equals("N") && step.trouble().isPresent());
    }

    /** Returns a stage's rules in the order of work. */
    static List<Rule> of(Stage stage) {
        List<Rule> rules = new ArrayList<>(List.of(TITLE, TREE));
        rules.addAll(stage.loops() ? List.of(LOOP, REFUSAL) : List.of());
        rules.addAll(stage.keepsTime() ? List.of(TIME) : List.of());
        rules.addAll(stage.movesBirds() ? List.of(LANDING, LEAVING, TURNING) : List.of());
        rules.addAll(stage.hasCat() ? List.of(CAT) : List.of());
        rules.addAll(stage.catScaresBirds() ? List.of(SCARING) : List.of());
        return rules;
    }

    /** Steps 7 to 12. Returns the steps that show a frame, as far as the game can be followed. */
    List<ObservedStep> follow(ObservedGame game) {
        List<ObservedStep> frames = new ArrayList<>();
        evidence.follow(game, step -> {
            List<Rule> atStake = checkCommand(step);
            if (!evidence.isLostAt(step) && hasFrame(step) && !step.command().equals("Q")) {
                hasItsParts(step);
                countsTheMinutes(step, frames.isEmpty() ? null : frames.get(frames.size() - 1));
                frames.add(step);
            }
            return atStake;
        });
        return frames;
    }

    /** Returns the rules that cannot be seen in full if the game is lost at this step. */
    private List<Rule> checkCommand(ObservedStep step) {
        String command = step.command();
        if (step.isOpening()) {
            opens(step);
        } else if (command.equals("Q")) {
            quits(step);
            return List.of(LOOP, REFUSAL);
        } else if (command.equals("N") || (command.equals("C") && stage.takesCatCommand())) {
            showsOneFrame(step);
        } else {
            refuses(step);
            return List.of(REFUSAL, TIME, Rule.DICE);
        }
        return Stream.concat(of(stage).stream(), Stream.of(Rule.DICE)).toList();
    }

    private void opens(ObservedStep step) {
        evidence.expectUnderstood(
                LOOP, step, !crashesAfterNext || step.trouble().isEmpty(), "the program fails.");
        if (hasFrame(step) || !step.asks()) {
            hasItsParts(step);
        } else {
            evidence.expectPrinted(
                    stage.loops() ? LOOP : TREE,
                    step,
                    false,
                    "the program asks for a command before it shows a frame.");
        }
        if (stage.loops()) {
            Message due = stage.takesCatCommand() ? PROMPT : EARLY_PROMPT;
            evidence.expectPrompt(LOOP, step, "the program does not ask for a command.", due, PROMPT, EARLY_PROMPT);
        } else {
            evidence.expectUnderstood(TREE, step, step.ends(), "the program does not end after its one frame.");
        }
    }

    private void quits(ObservedStep step) {
        evidence.expectUnderstood(LOOP, step, step.ends(), "the program does not end.");
        if (!evidence.isLostAt(step)) {
            evidence.expect(LOOP, step, !hasFrame(step), "the program shows one more frame before it ends.");
            evidence.forbidMessage(
                    REFUSAL, step, "the program refuses q, and then ends.", BirdsMessage.REFUSAL, EARLY_REFUSAL);
            if (!step.has(BirdsMessage.REFUSAL, EARLY_REFUSAL)
                    || !evidence.of(step).hasUnread()) {
                evidence.expectFarewell(LOOP, step, FAREWELL);
            }
        }
    }

    private void showsOneFrame(ObservedStep step) {
        boolean isOfTheCat = step.command().equals("C")
                && !(crashesAfterNext && step.trouble().isPresent());
        Rule rule = isOfTheCat ? CAT : LOOP;
        Message due = stage.takesCatCommand() ? PROMPT : EARLY_PROMPT;
        evidence.expectPrompt(rule, step, "the program does not ask for another command.", due, PROMPT, EARLY_PROMPT);
        evidence.expectUnderstood(
                rule, step, hasFrame(step) && step.boards().size() <= 1, "the program does not show one new frame.");
        if (!evidence.isLostAt(step)) {
            evidence.forbidMessage(
                    REFUSAL, step, "the program refuses a command that it obeys.", BirdsMessage.REFUSAL, EARLY_REFUSAL);
            evidence.forbidMessage(LOOP, step, "the program says goodbye, and goes on.", FAREWELL);
        }
    }

    private void refuses(ObservedStep step) {
        String command = step.command();
        if (command.length() > 1) {
            boolean callsCat = command.startsWith("C") && stage.takesCatCommand() && TreeReader.hasCat(step.text());
            boolean quits = command.startsWith("Q") && step.ends();
            evidence.expectUnderstood(
                    REFUSAL,
                    step,
                    !callsCat && !quits,
                    "the program takes that line for its first letter. It should refuse it.");
        }
        evidence.expectUnderstood(
                REFUSAL, step, !hasFrame(step), "the program shows a new frame. It should refuse that command.");
        Message due = stage.takesCatCommand() ? BirdsMessage.REFUSAL : EARLY_REFUSAL;
        evidence.expectRefusal(REFUSAL, step, due, BirdsMessage.REFUSAL, EARLY_REFUSAL);
    }

    /** Steps 3, 4 and 6. */
    private void hasItsParts(ObservedStep frame) {
        evidence.expectFirst(TITLE, frame, BirdsMessage.TITLE);
        if (stage.keepsTime()) {
            evidence.expectMessage(TIME, frame, MINUTES);
        } else {
            evidence.forbidMessage(
                    TITLE, frame, "the program prints the minutes, which this stage does not have.", MINUTES);
        }
        evidence.expectPrinted(TREE, frame, !frame.boards().isEmpty(), "the program prints no tree.");
    }

    /** Steps 1, 9 and 10: the minutes are those of the program's own last frame, plus one. */
    private void countsTheMinutes(ObservedStep frame, @Nullable ObservedStep previous) {
        if (!stage.keepsTime()) {
            return;
        }
        if (frame.command().equals("C")) {
            evidence.expectValue(CAT, frame, MINUTES, "minutes", 0);
        } else if (frame.isOpening()) {
            evidence.expectValue(TIME, frame, MINUTES, "minutes", stage.catScaresBirds() ? 1 : 0);
        } else if (previous != null && !(stage.takesCatCommand() && TreeReader.hasCat(frame.text()))) {
            previous.find(MINUTES)
                    .flatMap(last -> last.number("minutes"))
                    .ifPresent(last -> evidence.expectValue(TIME, frame, MINUTES, "minutes", last + 1));
        }
    }

    private static boolean hasFrame(ObservedStep step) {
        return step.has(BirdsMessage.TITLE, MINUTES) || !step.boards().isEmpty();
    }
}
