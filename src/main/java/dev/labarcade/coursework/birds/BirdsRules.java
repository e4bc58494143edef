package dev.labarcade.coursework.birds;

import static dev.labarcade.games.birds.BirdsMessage.EARLY_PROMPT;
import static dev.labarcade.games.birds.BirdsMessage.EARLY_REFUSAL;
import static dev.labarcade.games.birds.BirdsMessage.FAREWELL;
import static dev.labarcade.games.birds.BirdsMessage.MINUTES;
import static dev.labarcade.games.birds.BirdsMessage.PROMPT;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.StepAssertions;
import dev.labarcade.engine.text.Message;
import dev.labarcade.games.birds.BirdsMessage;
import dev.labarcade.games.birds.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Defines the rules of Birds in a Tree, and checks a student's program against them for one test run.
 * {@link PerchRules} checks how the birds move.
 *
 * <p>In this class, a frame is one printout of the title, the minutes and the tree. Step numbers in comments refer to
 * the table in the assignment.
 */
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

    /**
     * True if, in any test run, the program crashed or hung after the command n ("next").
     *
     * <p>Such a crash suggests a bug in printing the tree, which could also crash the program at start-up or after the
     * "cat" command. One bug should not fail several rules. So when this flag is set, crashes in all three places count
     * against {@link #LOOP}, the rule that requires "next" to print the tree.
     */
    private final boolean crashesAfterNext;

    private final List<ObservedStep> frames = new ArrayList<>();
    private final List<Rule> testedByFrames;

    BirdsRules(Stage stage, boolean crashesAfterNext, Evidence evidence) {
        this.stage = stage;
        this.crashesAfterNext = crashesAfterNext;
        this.evidence = evidence;
        this.testedByFrames = new ArrayList<>(of(stage));
        testedByFrames.add(Rule.DICE);
    }

    /** Returns the rules of a stage, in the order in which a student would implement them. */
    static List<Rule> of(Stage stage) {
        List<Rule> rules = new ArrayList<>(List.of(TITLE, TREE));
        rules.addAll(stage.loops() ? List.of(LOOP, REFUSAL) : List.of());
        rules.addAll(stage.keepsTime() ? List.of(TIME) : List.of());
        rules.addAll(stage.movesBirds() ? List.of(LANDING, LEAVING, TURNING) : List.of());
        rules.addAll(stage.hasCat() ? List.of(CAT) : List.of());
        rules.addAll(stage.catScaresBirds() ? List.of(SCARING) : List.of());
        return rules;
    }

    /** Returns the steps checked so far in which the program printed a picture of the tree. */
    List<ObservedStep> frames() {
        return frames;
    }

    /**
     * Checks what the program printed at the start of the game, or in reply to one command (steps 7 to 12 of the
     * assignment).
     */
    void check(ObservedStep step) {
        String command = step.command();
        boolean callsCat = command.equals("C") && stage.takesCatCommand();
        if (step.isOpening()) {
            checkOpening(step);
            addFrame(step);
            evidence.markUnknownIfOutOfSync(step, testedByFrames);
        } else if (command.equals("Q")) {
            checkQuit(step);
            evidence.markUnknownIfOutOfSync(step, List.of(LOOP, REFUSAL));
        } else if (command.equals("N") || callsCat) {
            checkNextFrame(step);
            addFrame(step);
            evidence.markUnknownIfOutOfSync(step, testedByFrames);
        } else {
            checkRefusal(step);
            addFrame(step);
            evidence.markUnknownIfOutOfSync(step, List.of(REFUSAL, TIME, Rule.DICE));
        }
    }

    /**
     * Checks and stores the frame (the picture of the tree) that the program printed in this step, if any. Does nothing
     * if the checker can no longer follow the output of this test run.
     */
    private void addFrame(ObservedStep step) {
        if (!evidence.isOutOfSyncAt(step) && hasFrame(step)) {
            checkPartsOfFrame(step);
            checkMinutes(step);
            frames.add(step);
        }
    }

    private void checkOpening(ObservedStep step) {
        StepAssertions check = evidence.at(step);
        check.expectUnderstood(LOOP, !crashesAfterNext || step.trouble().isEmpty(), "the program fails.");
        if (hasFrame(step) || !step.asks()) {
            checkPartsOfFrame(step);
        } else {
            Rule rule = stage.loops() ? LOOP : TREE;
            check.expectPrinted(rule, false, "the program asks for a command before it shows a frame.");
        }
        if (stage.loops()) {
            checkPrompt(LOOP, step, "the program does not ask for a command.");
        } else {
            check.expectUnderstood(TREE, step.ends(), "the program does not end after its one frame.");
        }
    }

    private void checkPrompt(Rule rule, ObservedStep step, String failure) {
        Message expected = stage.takesCatCommand() ? PROMPT : EARLY_PROMPT;
        evidence.at(step).expectPrompt(rule, failure, expected, PROMPT, EARLY_PROMPT);
    }

    private void checkQuit(ObservedStep step) {
        StepAssertions check = evidence.at(step);
        check.expectQuit(LOOP, REFUSAL, BirdsMessage.REFUSAL, EARLY_REFUSAL);
        if (evidence.isOutOfSyncAt(step)) {
            return;
        }
        check.forbid(LOOP, hasFrame(step), "the program shows one more frame before it ends.");
        if (!step.has(BirdsMessage.REFUSAL, EARLY_REFUSAL) || !evidence.of(step).hasUnrecognisedLine()) {
            check.expectFarewell(LOOP, FAREWELL);
        }
    }

    private void checkNextFrame(ObservedStep step) {
        StepAssertions check = evidence.at(step);
        boolean isCrashOfTheLoop = crashesAfterNext && step.trouble().isPresent();
        Rule rule = step.command().equals("C") && !isCrashOfTheLoop ? CAT : LOOP;
        checkPrompt(rule, step, "the program does not ask for another command.");
        check.expectUnderstood(
                rule, hasFrame(step) && step.boards().size() <= 1, "the program does not show one new frame.");
        if (!evidence.isOutOfSyncAt(step)) {
            check.forbidMessage(
                    REFUSAL, "the program refuses a command that it obeys.", BirdsMessage.REFUSAL, EARLY_REFUSAL);
            check.forbidMessage(LOOP, "the program says goodbye, and goes on.", FAREWELL);
        }
    }

    private void checkRefusal(ObservedStep step) {
        StepAssertions check = evidence.at(step);
        check.expectWholeLineRead(REFUSAL, step.command().startsWith("C") && showsCalledCat(step));
        check.expectUnderstood(
                REFUSAL, !hasFrame(step), "the program shows a new frame. It should refuse that command.");
        Message expected = stage.takesCatCommand() ? BirdsMessage.REFUSAL : EARLY_REFUSAL;
        check.expectRefusal(REFUSAL, expected, BirdsMessage.REFUSAL, EARLY_REFUSAL);
    }

    /** Checks that a frame has the title, the minutes and the tree (steps 3, 4 and 6 of the assignment). */
    private void checkPartsOfFrame(ObservedStep frame) {
        evidence.at(frame).expectFirst(TITLE, BirdsMessage.TITLE);
        if (stage.keepsTime()) {
            evidence.at(frame).expectMessage(TIME, MINUTES);
        } else {
            evidence.at(frame)
                    .forbidMessage(TITLE, "the program prints the minutes, which this stage does not have.", MINUTES);
        }
        evidence.at(frame).expectPrinted(TREE, !frame.boards().isEmpty(), "the program prints no tree.");
    }

    /**
     * Checks the number of minutes that is printed above the tree (steps 1, 9 and 10 of the assignment). After the
     * command c ("cat"), the number must be 0. After other commands, the number must go up by one.
     */
    private void checkMinutes(ObservedStep frame) {
        if (!stage.keepsTime()) {
            return;
        }
        if (frame.command().equals("C")) {
            evidence.at(frame).expectValue(CAT, MINUTES, "minutes", 0);
        } else if (frame.isOpening()) {
            evidence.at(frame).expectValue(TIME, MINUTES, "minutes", stage.catScaresBirds() ? 1 : 0);
        } else if (!frames.isEmpty() && !showsCalledCat(frame)) {
            ObservedStep previous = frames.get(frames.size() - 1);
            Optional<Integer> minutes = previous.number(MINUTES, "minutes");
            if (minutes.isPresent()) {
                evidence.at(frame).expectValue(TIME, MINUTES, "minutes", minutes.get() + 1);
            }
        }
    }

    /**
     * Returns whether this reply of the program shows a cat that the player could have summoned by typing "c". Always
     * false for early versions of the game, which may draw a cat but do not have that command.
     */
    private boolean showsCalledCat(ObservedStep step) {
        return stage.takesCatCommand() && PrintedTreeParser.hasCat(step.text());
    }

    private static boolean hasFrame(ObservedStep step) {
        return step.has(BirdsMessage.TITLE, MINUTES) || !step.boards().isEmpty();
    }
}
