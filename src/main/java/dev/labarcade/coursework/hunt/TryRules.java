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
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.HuntMessage;
import java.util.List;
import java.util.Optional;

/** Checks the reply to a dig that counts as a try. Whether a distance is true is for {@link TreasureRules}. */
record TryRules(ObservedHunt hunt, Evidence evidence) {
    /** Whether a step has a message that only a find prints. */
    static boolean saysHit(ObservedStep step) {
        return step.has(HuntMessage.HIT, TREASURES_LEFT, WON, WON_AT_ONCE);
    }

    /**
     * Checks one dig, and adds it to the hunt if the program took it as a try.
     *
     * @param rule the rule that fails if the program refuses this dig
     */
    void check(ObservedStep step, Cell cell, Rule rule) {
        boolean isAnswered = step.has(MISS) || saysHit(step);
        if (!isAnswered && step.has(OFF_THE_FIELD, ALREADY_DUG)) {
            evidence.forbidReply(rule, step, true, "the program refuses that dig.");
            evidence.expectUnderstood(
                    rule, step, step.asks() && step.command().length() == 2, "the program refuses that dig.");
            return;
        }
        boolean isHit = saysHit(step) || (!isAnswered && step.ends());
        if (evidence.of(step).hasUnread()) {
            // An unread line may be a refusal or a prompt. Only a message or a new mark shows that this dig was taken.
            Optional<String> newMark = hunt.newMark(step, cell);
            if (!isAnswered) {
                isHit = newMark.equals(Optional.of("$"));
                evidence.expectMessage(isHit ? HIT : DISTANCE, step, isHit ? HuntMessage.HIT : MISS);
            }
            boolean isTaken =
                    (names(step, cell) || newMark.isPresent()) && step.boards().size() <= 1;
            evidence.expectUnderstood(rule, step, isTaken, "the program does not take that dig.");
        }
        if (!isHit) {
            boolean printsAnything = step.items().size() > 1;
            evidence.expectPrompt(rule, step, "the program does not ask for the next dig.", DIG_PROMPT);
            evidence.expectUnderstood(rule, step, printsAnything, "the program does not answer that dig.");
        }
        if (evidence.isLostAt(step)) {
            return;
        }
        hunt.tries().add(new ObservedHunt.Try(step, cell, isHit));
        evidence.expect(
                rule, step, !step.has(OFF_THE_FIELD, ALREADY_DUG), "the program refuses that dig, and also takes it.");
        if (isHit) {
            reportsTheHit(step, cell, hunt.treasures() - hunt.hits().size());
        } else {
            reportsTheMiss(step, cell);
        }
    }

    private static boolean names(ObservedStep step, Cell cell) {
        return step.find(MISS, HuntMessage.HIT).stream()
                .anyMatch(reply -> reply.value("cell").equals(cell.name()));
    }

    /** Naming the cell does not show the rule kept. Only a right distance does. */
    private void reportsTheMiss(ObservedStep step, Cell cell) {
        if (!step.has(MISS)) {
            evidence.expectMessage(DISTANCE, step, MISS);
        }
        if (!names(step, cell)) {
            evidence.expectValue(DISTANCE, step, MISS, "cell", cell.name());
        }
    }

    /** A hit names its cell, and then says how many treasures are left or ends the game. */
    private void reportsTheHit(ObservedStep step, Cell cell, int left) {
        evidence.expectValue(HIT, step, HuntMessage.HIT, "cell", cell.name());
        evidence.expectMessage(HIT, step, HuntMessage.HIT);
        if (left > 0) {
            evidence.expectValue(TREASURES, step, TREASURES_LEFT, "count", left);
            evidence.expectMessage(TREASURES, step, TREASURES_LEFT);
            evidence.expectPrompt(TREASURES, step, "the program ends, although a treasure is left.", DIG_PROMPT);
            return;
        }
        evidence.forbid(HIT, step, step.has(TREASURES_LEFT), "the program says that treasures are left.");
        evidence.forbidMessage(HIT, step, "the program calls that dig a miss, and also a find.", MISS);
        evidence.forbidMessage(HIT, step, "the program says that the troll keeps the treasure.", FAREWELL);
        if (step.ends() || step.has(WON, WON_AT_ONCE)) {
            countsTheTries(step);
        }
        evidence.expectUnderstood(HIT, step, step.ends(), "the program does not end at the last treasure.");
    }

    /** A count that leaves out just the repeats breaks the rule for those. A newline that was taken for a dig may count or not. */
    private void countsTheTries(ObservedStep step) {
        int tries = hunt.tries().size();
        long cells =
                hunt.tries().stream().map(ObservedHunt.Try::cell).distinct().count();
        int said = step.find(WON, WON_AT_ONCE)
                .map(won -> won.number("count").orElse(1))
                .orElse(tries);
        if (hunt.game().steps().stream()
                .noneMatch(other -> other.isUnasked() && !other.has(OFF_THE_FIELD, HuntMessage.BAD_SIZE))) {
            boolean leavesOutRepeats = cells < tries && said == cells && !evidence.isBroken(TRIES);
            evidence.expectCount(leavesOutRepeats ? REPEATS : TRIES, step, tries, WON, WON_AT_ONCE);
        }
        if (cells < tries && !step.has(WON, WON_AT_ONCE)) {
            evidence.doubtIfUnread(step, List.of(REPEATS));
        }
    }
}
