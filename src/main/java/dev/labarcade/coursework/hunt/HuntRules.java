package dev.labarcade.coursework.hunt;

import static dev.labarcade.games.hunt.HuntMessage.ALREADY_DUG;
import static dev.labarcade.games.hunt.HuntMessage.BAD_SIZE;
import static dev.labarcade.games.hunt.HuntMessage.DIG_PROMPT;
import static dev.labarcade.games.hunt.HuntMessage.FAREWELL;
import static dev.labarcade.games.hunt.HuntMessage.OFF_THE_FIELD;
import static dev.labarcade.games.hunt.HuntMessage.SIZE_PROMPT;
import static dev.labarcade.games.hunt.HuntMessage.STORY;
import static dev.labarcade.games.hunt.HuntMessage.TITLE;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.StepAssertions;
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.FieldSize;
import dev.labarcade.games.hunt.Hunt;
import dev.labarcade.games.hunt.HuntMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Defines the rules of The Troll's Treasure. Also checks one run of a program: its opening text, the field size,
 * refused input and quitting. {@link DigReplyRules} checks the digs that count as tries.
 */
final class HuntRules {
    private static final String WIN = "Dig until you find the treasure.";
    static final Rule OPENING =
            new Rule("opening", "The game opens with its title and its story.", "Copy it from its first line.");
    static final Rule SIZE = new Rule(
            "size", "It asks until it gets a width and a height from 5 to 26.", "Give the size as 4, and then as 8x5.");
    static final Rule FIELD = new Rule(
            "field",
            "The lettered field is printed once the size is known and after every try, and at no other time.",
            "Give a size, and dig.");
    static final Rule QUIT = new Rule("quit", "q alone, at either prompt, says farewell and ends the game.", "Type q.");
    static final Rule DIG = new Rule(
            "dig", "A dig at any cell of the field is taken. Anything else is refused.", "Dig at ab, and at zz.");
    static final Rule MARKS =
            new Rule("marks", "The field marks the cell of each miss and each find, and nothing else.", "Dig at ab.");
    static final Rule BURY = new Rule("bury", "The treasure lies on the field.", WIN);
    static final Rule DISTANCE = new Rule(
            "distance", "A miss names its cell, and gives its distance from the treasure to two decimals.", WIN);
    static final Rule HIT =
            new Rule("hit", "A dig at a treasure finds it and names its cell, and the last one ends the game.", WIN);
    static final Rule TRIES = new Rule(
            "tries",
            "The win gives the number of tries, in which refusals do not count.",
            "Dig at zz, and then until you find the treasure.");
    static final Rule REPEATS = new Rule(
            "repeats",
            "A second dig at a cell is a try like any other, or with repeats=block is refused.",
            "Dig at aa twice.");
    static final Rule TREASURES =
            new Rule("treasures", "With several treasures, each find says how many are left.", WIN);
    static final List<Rule> ALL =
            List.of(OPENING, SIZE, FIELD, QUIT, DIG, MARKS, BURY, DISTANCE, HIT, TRIES, REPEATS, TREASURES);

    /**
     * The rules that are tested by digging. If an unrecognised line stops the checker partway through a game, these
     * rules are marked as impossible to judge.
     */
    static final List<Rule> TESTED_BY_DIGGING =
            List.of(FIELD, QUIT, DIG, MARKS, BURY, DISTANCE, HIT, TRIES, REPEATS, TREASURES, Rule.DICE);

    private final ObservedGame game;
    private final Evidence evidence;
    private @Nullable ObservedHunt hunt;

    HuntRules(ObservedGame game, Evidence evidence) {
        this.game = game;
        this.evidence = evidence;
    }

    /** Returns what has been observed of the game so far, or an empty result if the program has not accepted a size. */
    Optional<ObservedHunt> hunt() {
        return Optional.ofNullable(hunt);
    }

    /** Checks one step: either the game's opening or the reply to a command. Steps must be checked in order. */
    void check(ObservedStep step) {
        if (step.isOpening()) {
            checkOpening(step);
            evidence.markUnknownIfOutOfSync(step, TESTED_BY_DIGGING);
            return;
        }
        if (step.command().equals("Q")) {
            checkQuit(step);
            evidence.markUnknownIfOutOfSync(step, List.of(QUIT));
            return;
        }
        boolean givesUp = step.has(FAREWELL) && !DigReplyRules.saysHit(step);
        evidence.at(step).expectUnderstood(QUIT, !givesUp, "the program says farewell. Only q alone quits.");
        if (evidence.isOutOfSyncAt(step)) {
            evidence.markUnknownIfOutOfSync(step, List.of(hunt == null ? SIZE : DIG));
        } else if (hunt == null) {
            checkSize(step);
        } else {
            checkDig(hunt, step);
        }
    }

    private void checkOpening(ObservedStep step) {
        evidence.at(step).expectFirst(OPENING, TITLE, STORY);
        Optional<FieldSize> given = FieldSize.parse(game.setup().options().get(Hunt.SIZE));
        if (given.isPresent()) {
            checkFirstField(given.get(), step);
        } else {
            evidence.at(step).expectPrompt(SIZE, "the program does not ask for a size.", SIZE_PROMPT);
        }
    }

    private void checkQuit(ObservedStep step) {
        StepAssertions check = evidence.at(step);
        boolean saysMore = step.ends() && step.findOther(FAREWELL).isPresent();
        check.forbid(QUIT, saysMore, "the program says more than its farewell.");
        check.expectQuit(QUIT, QUIT, hunt == null ? BAD_SIZE : OFF_THE_FIELD);
        if (!evidence.isOutOfSyncAt(step)) {
            checkNoField(step);
            check.expectFarewell(QUIT, FAREWELL);
        }
    }

    /** Checks that the program accepts a valid size, and refuses any other answer to the size prompt. */
    private void checkSize(ObservedStep step) {
        Optional<FieldSize> size = FieldSize.parse(step.command());
        if (size.isPresent()) {
            checkFirstField(size.get(), step);
            evidence.markUnknownIfOutOfSync(step, TESTED_BY_DIGGING);
        } else {
            evidence.at(step).expectRefusal(SIZE, BAD_SIZE);
            evidence.markUnknownIfOutOfSync(step, List.of(SIZE, QUIT));
        }
    }

    /**
     * Checks that the program starts a hunt on a field of the given size. A field that is off by one row or column is
     * tolerated here, so that checking can continue. {@link FieldRules} reports that mistake instead.
     */
    private void checkFirstField(FieldSize size, ObservedStep step) {
        StepAssertions check = evidence.at(step);
        FieldSize shown = ObservedField.in(step).map(ObservedField::size).orElse(size);
        int wider = shown.width() - size.width();
        int higher = shown.height() - size.height();
        boolean isNear = Math.abs(wider) <= 1 && Math.abs(higher) <= 1 && wider * higher >= 0;
        boolean isSquaredOff = shown.width() == shown.height() && size.width() != size.height();
        check.expectUnderstood(SIZE, !step.has(BAD_SIZE, SIZE_PROMPT), "the program refuses that size.");
        Rule ruleAfterField = step.trouble().isPresent() ? FIELD : DIG;
        Rule promptRule = step.boards().isEmpty() ? SIZE : ruleAfterField;
        check.expectPrompt(promptRule, "the program does not ask where to dig.", DIG_PROMPT);
        check.expectUnderstood(
                SIZE, isNear && !isSquaredOff, "the field is %s. It should be %s.", shown.text(), size.text());
        if (evidence.isOutOfSyncAt(step)) {
            evidence.markUnknownIfUnrecognised(step, List.of(SIZE));
            return;
        }
        hunt = new ObservedHunt(game, size, step, new ArrayList<>());
        if (!step.boards().isEmpty()) {
            evidence.credit(SIZE, step);
        }
    }

    /** Checks the reply to a dig, which the program must either refuse or count as a try. */
    private void checkDig(ObservedHunt hunt, ObservedStep step) {
        StepAssertions check = evidence.at(step);
        Cell cell = Cell.parse(step.command()).filter(hunt.size()::contains).orElse(null);
        if (cell == null) {
            check.expectValue(DIG, OFF_THE_FIELD, "column", hunt.size().lastColumn());
            check.expectValue(DIG, OFF_THE_FIELD, "row", hunt.size().lastRow());
            checkRefusal(DIG, step, OFF_THE_FIELD);
            evidence.markUnknownIfOutOfSync(step, List.of(DIG, FIELD, QUIT, TRIES));
            return;
        }
        boolean isRepeat = hunt.hasTried(cell);
        if (isRepeat && hunt.has(Hunt.REPEATS, "block")) {
            check.expectValue(REPEATS, ALREADY_DUG, "cell", cell.name());
            checkRefusal(REPEATS, step, ALREADY_DUG);
        } else {
            new DigReplyRules(hunt, evidence).check(step, cell, isRepeat || step.has(ALREADY_DUG) ? REPEATS : DIG);
        }
        evidence.markUnknownIfOutOfSync(step, isRepeat ? List.of(REPEATS, TREASURES) : TESTED_BY_DIGGING);
    }

    /**
     * Checks that the program refuses a dig. A program may print the playing field and an unrecognised line instead of
     * the expected refusal. The rule is then left undecided, because the checker cannot tell whether that line refuses
     * or accepts the dig.
     */
    private void checkRefusal(Rule rule, ObservedStep step, HuntMessage refusal) {
        evidence.at(step).expectRefusal(rule, refusal);
        if (!step.has(refusal) && evidence.of(step).hasUnrecognisedLine()) {
            evidence.at(step).expectUnderstood(rule, step.boards().isEmpty(), "the program takes that dig.");
        }
        if (!evidence.isOutOfSyncAt(step)) {
            checkNoField(step);
        }
    }

    private void checkNoField(ObservedStep step) {
        evidence.at(step)
                .forbid(FIELD, !step.boards().isEmpty(), "the program prints the field, although that was no try.");
    }
}
