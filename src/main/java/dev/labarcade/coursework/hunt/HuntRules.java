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
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.Hunt;
import dev.labarcade.games.hunt.HuntMessage;
import dev.labarcade.games.hunt.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rules of the hunt, and the checks of its opening, its size and its refusals. {@link TryRules} checks the digs that count. */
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

    /** The rules that cannot be seen in full if a game is lost before its digs, or among them. */
    static final List<Rule> OF_DIGGING =
            List.of(FIELD, QUIT, DIG, MARKS, BURY, DISTANCE, HIT, TRIES, REPEATS, TREASURES, Rule.DICE);

    private final ObservedGame game;
    private final Evidence evidence;
    private @Nullable ObservedHunt hunt;

    /** Judges one game. */
    HuntRules(ObservedGame game, Evidence evidence) {
        this.game = game;
        this.evidence = evidence;
    }

    /** Returns the game as far as it can be followed, if it got as far as a field. */
    Optional<ObservedHunt> follow() {
        evidence.follow(game, this::check);
        return Optional.ofNullable(hunt);
    }

    /** Returns the rules that cannot be seen in full if the game is lost at this step. */
    private List<Rule> check(ObservedStep step) {
        if (step.isOpening()) {
            opens(step);
            return OF_DIGGING;
        }
        if (step.command().equals("Q")) {
            quits(step);
            return List.of(QUIT);
        }
        evidence.expectUnderstood(
                QUIT,
                step,
                !step.has(FAREWELL) || TryRules.saysHit(step),
                "the program says farewell. Only q alone quits.");
        if (evidence.isLostAt(step)) {
            return List.of(hunt == null ? SIZE : DIG);
        }
        return hunt == null ? takesASize(step) : takesADig(hunt, step);
    }

    /** Rule 1. */
    private void opens(ObservedStep step) {
        evidence.expectFirst(OPENING, step, TITLE, STORY);
        Optional<Size> given = Size.parse(game.setup().options().get(Hunt.SIZE));
        if (given.isPresent()) {
            startsWith(given.get(), step);
        } else {
            evidence.expectPrompt(SIZE, step, "the program does not ask for a size.", SIZE_PROMPT);
        }
    }

    /** Rule 6. */
    private void quits(ObservedStep step) {
        evidence.expectUnderstood(QUIT, step, step.ends(), "the program does not end.");
        if (!evidence.isLostAt(step)) {
            evidence.expect(QUIT, step, step.findOther(FAREWELL).isEmpty(), "the program says more than its farewell.");
            evidence.forbidMessage(
                    QUIT, step, "the program refuses q, and then ends.", hunt == null ? BAD_SIZE : OFF_THE_FIELD);
            printsNoField(step);
            evidence.expectFarewell(QUIT, step, FAREWELL);
        }
    }

    /** Rule 1: a size is taken, and anything else is refused. */
    private List<Rule> takesASize(ObservedStep step) {
        Optional<Size> size = Size.parse(step.command());
        if (size.isEmpty()) {
            evidence.expectRefusal(SIZE, step, BAD_SIZE);
            return List.of(SIZE, QUIT);
        }
        startsWith(size.get(), step);
        return OF_DIGGING;
    }

    /** A field with just one row or column too many or too few is left to the rule for the field, and the game goes on. */
    private void startsWith(Size size, ObservedStep step) {
        Size shown = ObservedField.in(step).map(ObservedField::size).orElse(size);
        int wider = shown.width() - size.width();
        int higher = shown.height() - size.height();
        boolean isNear = Math.abs(wider) <= 1 && Math.abs(higher) <= 1 && wider * higher >= 0;
        boolean isSquaredOff = shown.width() == shown.height() && size.width() != size.height();
        evidence.expectUnderstood(SIZE, step, !step.has(BAD_SIZE, SIZE_PROMPT), "the program refuses that size.");
        Rule ofPrompt = step.trouble().isPresent() ? FIELD : DIG;
        evidence.expectPrompt(
                step.boards().isEmpty() ? SIZE : ofPrompt, step, "the program does not ask where to dig.", DIG_PROMPT);
        evidence.expectUnderstood(
                SIZE, step, isNear && !isSquaredOff, "the field is %s. It should be %s.", shown.text(), size.text());
        if (evidence.isLostAt(step)) {
            evidence.doubtIfUnread(step, List.of(SIZE));
            return;
        }
        hunt = new ObservedHunt(game, size, step, new ArrayList<>());
        if (!step.boards().isEmpty()) {
            evidence.credit(SIZE, step);
        }
    }

    /** Rule 4. */
    private List<Rule> takesADig(ObservedHunt hunt, ObservedStep step) {
        Cell cell = Cell.parse(step.command()).filter(hunt.size()::contains).orElse(null);
        if (cell == null) {
            evidence.expectValue(DIG, step, OFF_THE_FIELD, "column", hunt.size().lastColumn());
            evidence.expectValue(DIG, step, OFF_THE_FIELD, "row", hunt.size().lastRow());
            refuses(DIG, step, OFF_THE_FIELD);
            return List.of(DIG, FIELD, QUIT, TRIES);
        }
        boolean isRepeat = hunt.hasTried(cell);
        if (isRepeat && hunt.has(Hunt.REPEATS, "block")) {
            evidence.expectValue(REPEATS, step, ALREADY_DUG, "cell", cell.name());
            refuses(REPEATS, step, ALREADY_DUG);
        } else {
            new TryRules(hunt, evidence).check(step, cell, isRepeat || step.has(ALREADY_DUG) ? REPEATS : DIG);
        }
        return isRepeat ? List.of(REPEATS, TREASURES) : OF_DIGGING;
    }

    /** An unread line beside a field may be a refusal, or the reply to a try. */
    private void refuses(Rule rule, ObservedStep step, HuntMessage refusal) {
        evidence.expectRefusal(rule, step, refusal);
        if (!step.has(refusal) && evidence.of(step).hasUnread()) {
            evidence.expectUnderstood(rule, step, step.boards().isEmpty(), "the program takes that dig.");
        }
        if (!evidence.isLostAt(step)) {
            printsNoField(step);
        }
    }

    private void printsNoField(ObservedStep step) {
        evidence.forbid(
                FIELD, step, !step.boards().isEmpty(), "the program prints the field, although that was no try.");
    }
}
