package dev.labarcade.coursework.hunt;

import static dev.labarcade.coursework.hunt.HuntRules.DISTANCE;
import static dev.labarcade.coursework.hunt.HuntRules.HIT;
import static dev.labarcade.coursework.hunt.HuntRules.REPEATS;
import static dev.labarcade.coursework.hunt.HuntRules.TREASURES;
import static dev.labarcade.coursework.hunt.HuntRules.TRIES;
import static dev.labarcade.games.hunt.HuntMessage.ALREADY_DUG;
import static dev.labarcade.games.hunt.HuntMessage.DIG_PROMPT;
import static dev.labarcade.games.hunt.HuntMessage.FAREWELL;
import static dev.labarcade.games.hunt.HuntMessage.MISS;
import static dev.labarcade.games.hunt.HuntMessage.OFF_THE_FIELD;
import static dev.labarcade.games.hunt.HuntMessage.TREASURES_LEFT;
import static dev.labarcade.games.hunt.HuntMessage.WON;
import static dev.labarcade.games.hunt.HuntMessage.WON_AT_ONCE;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.StepAssertions;
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.HuntMessage;
import java.util.List;
import java.util.Optional;

/**
 * Checks the program's reply when the player digs at a valid cell. The reply must report either a find or a miss. A
 * miss also gives the distance to the treasure, and {@link TreasureRules} checks that number.
 */
record DigReplyRules(ObservedHunt hunt, Evidence evidence) {
    /** Returns whether the program's reply says that a treasure was found. */
    static boolean saysHit(ObservedStep step) {
        return step.has(HuntMessage.HIT, TREASURES_LEFT, WON, WON_AT_ONCE);
    }

    /**
     * Checks the program's reply to one dig. Also adds the dig to {@link ObservedHunt#tries} if the program accepted
     * the dig.
     *
     * @param rule the rule that is broken if the program refuses this dig
     */
    void check(ObservedStep step, Cell cell, Rule rule) {
        StepAssertions check = evidence.at(step);
        boolean isAnswered = step.has(MISS) || saysHit(step);
        if (!isAnswered && step.has(OFF_THE_FIELD, ALREADY_DUG)) {
            check.forbidReply(rule, true, "the program refuses that dig.");
            check.expectUnderstood(rule, step.asks() && step.command().length() == 2, "the program refuses that dig.");
            return;
        }
        boolean isHit = saysHit(step) || (!isAnswered && step.ends());
        if (evidence.of(step).hasUnrecognisedLine()) {
            // The unrecognised line could be an error message in the student's own words. So look for proof that the
            // program really dug the cell: either a recognised message names the cell, or the cell's symbol on the
            // board has changed.
            Optional<String> newMark = hunt.newMark(step, cell);
            if (!isAnswered) {
                isHit = newMark.equals(Optional.of("$"));
                check.expectMessage(isHit ? HIT : DISTANCE, isHit ? HuntMessage.HIT : MISS);
            }
            boolean isTaken = (namesCell(step, cell) || newMark.isPresent())
                    && step.boards().size() <= 1;
            check.expectUnderstood(rule, isTaken, "the program does not take that dig.");
        }
        if (!isHit) {
            boolean printsAnything = step.items().size() > 1;
            check.expectPrompt(rule, "the program does not ask for the next dig.", DIG_PROMPT);
            check.expectUnderstood(rule, printsAnything, "the program does not answer that dig.");
        }
        if (evidence.isOutOfSyncAt(step)) {
            return;
        }
        hunt.tries().add(new ObservedHunt.Try(step, cell, isHit));
        check.expect(rule, !step.has(OFF_THE_FIELD, ALREADY_DUG), "the program refuses that dig, and also takes it.");
        if (isHit) {
            checkHit(step, cell, hunt.treasures() - hunt.hits().size());
        } else {
            checkMiss(step, cell);
        }
    }

    private static boolean namesCell(ObservedStep step, Cell cell) {
        return step.find(MISS, HuntMessage.HIT).stream()
                .anyMatch(reply -> reply.value("cell").equals(cell.name()));
    }

    /**
     * Checks the reply to a dig that finds no treasure. The reply must report a miss and name the right cell. The
     * distance printed in the reply is checked later.
     */
    private void checkMiss(ObservedStep step, Cell cell) {
        if (!step.has(MISS)) {
            evidence.at(step).expectMessage(DISTANCE, MISS);
        }
        if (!namesCell(step, cell)) {
            evidence.at(step).expectValue(DISTANCE, MISS, "cell", cell.name());
        }
    }

    /**
     * Checks the reply to a dig that finds a treasure. The reply must name the cell, and then either say how many
     * treasures are left or end the game.
     */
    private void checkHit(ObservedStep step, Cell cell, int left) {
        StepAssertions check = evidence.at(step);
        check.expectValue(HIT, HuntMessage.HIT, "cell", cell.name());
        check.expectMessage(HIT, HuntMessage.HIT);
        if (left > 0) {
            check.expectValue(TREASURES, TREASURES_LEFT, "count", left);
            check.expectMessage(TREASURES, TREASURES_LEFT);
            check.expectPrompt(TREASURES, "the program ends, although a treasure is left.", DIG_PROMPT);
            return;
        }
        check.forbid(HIT, step.has(TREASURES_LEFT), "the program says that treasures are left.");
        check.forbidMessage(HIT, "the program calls that dig a miss, and also a find.", MISS);
        check.forbidMessage(HIT, "the program says that the troll keeps the treasure.", FAREWELL);
        if (step.ends() || step.has(WON, WON_AT_ONCE)) {
            checkNumberOfTries(step);
        }
        check.expectUnderstood(HIT, step.ends(), "the program does not end at the last treasure.");
    }

    /**
     * Checks the number of tries in the winning message. If the number is wrong only because repeated digs were not
     * counted, the fault is reported under the {@code repeats} rule instead of the {@code tries} rule.
     *
     * <p>The number is not checked if the program mistook a leftover newline in its input for a dig. The checker cannot
     * tell whether the program counted that dig as a try.
     */
    private void checkNumberOfTries(ObservedStep step) {
        int tries = hunt.tries().size();
        long cells =
                hunt.tries().stream().map(ObservedHunt.Try::cell).distinct().count();
        int said = step.find(WON, WON_AT_ONCE)
                .map(won -> won.number("count").orElse(1))
                .orElse(tries);
        boolean tookNewlineForDig = hunt.game().steps().stream()
                .anyMatch(other -> other.answersStrayNewline() && !other.has(OFF_THE_FIELD, HuntMessage.BAD_SIZE));
        if (!tookNewlineForDig) {
            boolean leavesOutRepeats = cells < tries && said == cells && !evidence.isBroken(TRIES);
            evidence.at(step).expectCount(leavesOutRepeats ? REPEATS : TRIES, tries, WON, WON_AT_ONCE);
        }
        if (cells < tries && !step.has(WON, WON_AT_ONCE)) {
            evidence.markUnknownIfUnrecognised(step, List.of(REPEATS));
        }
    }
}
