package dev.labarcade.games.hunt.coursework;

import static dev.labarcade.games.hunt.HuntMessage.ALREADY_DUG;
import static dev.labarcade.games.hunt.HuntMessage.BAD_SIZE;
import static dev.labarcade.games.hunt.HuntMessage.DIG_PROMPT;
import static dev.labarcade.games.hunt.HuntMessage.FAREWELL;
import static dev.labarcade.games.hunt.HuntMessage.MISS;
import static dev.labarcade.games.hunt.HuntMessage.OFF_THE_FIELD;
import static dev.labarcade.games.hunt.HuntMessage.SIZE_PROMPT;
import static dev.labarcade.games.hunt.HuntMessage.STORY;
import static dev.labarcade.games.hunt.HuntMessage.TITLE;
import static dev.labarcade.games.hunt.HuntMessage.TREASURES_LEFT;
import static dev.labarcade.games.hunt.HuntMessage.WON;
import static dev.labarcade.games.hunt.HuntMessage.WON_AT_ONCE;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.coursework.checks.SeenGame;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.Hunt;
import dev.labarcade.games.hunt.HuntMessage;
import dev.labarcade.games.hunt.Size;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a student's hunt must do, and whether one game takes each command as it should. */
final class HuntRules {
    private static final String WIN = "Dig until you find the treasure.";
    static final Rule OPENING =
            new Rule("opening", "The game opens with its title and its story.", "Copy it from its first line.");
    static final Rule SIZE = new Rule(
            "size", "It asks until it gets a width and a height from 5 to 26.", "Give the size as 4, and then as 8x5.");
    static final Rule FIELD = new Rule(
            "field",
            "The lettered field is printed once the size is known and after every try.",
            "Give a size, and dig.");
    static final Rule QUIT = new Rule("quit", "q alone, at either prompt, says farewell and ends the game.", "Type q.");
    static final Rule DIG = new Rule(
            "dig", "A dig is a column and then a row of the field. Anything else is refused.", "Dig at ab, and at zz.");
    static final Rule MARKS =
            new Rule("marks", "The field marks each miss and each treasure found, and nothing else.", "Dig at ab.");
    static final Rule BURY = new Rule("bury", "The treasure lies in column cell % width and row cell / width.", WIN);
    static final Rule DISTANCE = new Rule("distance", "A miss gives its cell and its distance, to two decimals.", WIN);
    static final Rule HIT = new Rule("hit", "A dig at a treasure finds it, and the last one ends the game.", WIN);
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

    private final SeenGame game;
    private final Evidence evidence;
    private @Nullable SeenHunt hunt;

    /** Judges one game. */
    HuntRules(SeenGame game, Evidence evidence) {
        this.game = game;
        this.evidence = evidence;
    }

    /** Returns the game up to any command that was misread, if it got as far as a field. */
    Optional<SeenHunt> follow() {
        boolean goesOn = opens(game.opening());
        for (Iterator<SeenStep> steps = game.replies().iterator(); goesOn && steps.hasNext(); ) {
            SeenStep step = steps.next();
            goesOn = staysUnlessItQuits(step) && (hunt == null ? takesASize(step) : takesADig(hunt, step));
        }
        return Optional.ofNullable(hunt);
    }

    /** Rule 1. */
    private boolean opens(SeenStep step) {
        evidence.expectFirst(OPENING, step, TITLE, STORY);
        return Size.parse(game.setup().options().get(Hunt.SIZE))
                .map(size -> startsWith(size, step))
                .orElseGet(() ->
                        evidence.expectAnswer(SIZE, step, step.has(SIZE_PROMPT), "yours does not ask for a size."));
    }

    /** Rule 6: q alone ends the game, and nothing else says farewell. */
    private boolean staysUnlessItQuits(SeenStep step) {
        if (!step.command().equals("Q")) {
            return isHit(step)
                    || evidence.expectAnswer(
                            QUIT, step, !step.has(FAREWELL), "yours says farewell. Only q alone quits.");
        }
        if (evidence.expectAnswer(QUIT, step, step.ends(), "yours does not end.")) {
            evidence.expect(QUIT, step, step.findOther(FAREWELL).isEmpty(), "yours says more than its farewell.");
            evidence.forbid(
                    FIELD, step, SeenField.in(step).isPresent(), "yours prints the field, although that was no try.");
            evidence.expectMessage(QUIT, step, FAREWELL);
        }
        return false;
    }

    /** Rule 1: a size is taken, and anything else refused. */
    private boolean takesASize(SeenStep step) {
        return Size.parse(step.command())
                .map(size -> startsWith(size, step))
                .orElseGet(() -> evidence.expectRefusal(SIZE, step, BAD_SIZE));
    }

    /** A field that is off by just one is drawn wrongly. Any other size was read wrongly. */
    private boolean startsWith(Size size, SeenStep step) {
        Size shown = SeenField.in(step).map(SeenField::size).orElse(size);
        int wider = shown.width() - size.width();
        int higher = shown.height() - size.height();
        boolean isMisread = Math.abs(wider) > 1
                || Math.abs(higher) > 1
                || (wider != 0 && wider == -higher)
                || (shown.width() == shown.height() && size.width() != size.height());
        boolean starts = evidence.expectAnswer(
                        SIZE, step, !step.has(BAD_SIZE, SIZE_PROMPT), "yours refuses that size, and should not.")
                && evidence.expectAnswer(
                        step.boards().isEmpty() ? SIZE : step.trouble().isPresent() ? FIELD : DIG,
                        step,
                        step.has(DIG_PROMPT),
                        "yours does not ask where to dig.")
                && evidence.expectAnswer(
                        SIZE, step, !isMisread, "your field is %s. It should be %s.", shown.text(), size.text());
        hunt = starts ? new SeenHunt(game, size, step, new ArrayList<>()) : null;
        if (starts && !step.boards().isEmpty()) {
            evidence.credit(SIZE, step);
        }
        return starts;
    }

    /** Rule 4. */
    private boolean takesADig(SeenHunt hunt, SeenStep step) {
        Optional<Cell> cell = Cell.parse(step.command());
        boolean isRefused = step.has(OFF_THE_FIELD, ALREADY_DUG) && !step.has(MISS) && !isHit(step);
        boolean isRepeat = hunt.tries().stream().anyMatch(dig -> dig.cell().equals(cell));
        boolean isATry =
                cell.filter(hunt.size()::contains).isPresent() && !(isRepeat && hunt.has(Hunt.REPEATS, "block"));
        if (!isATry) {
            hunt.digs().add(new SeenHunt.Dig(step, cell, SeenHunt.Result.REFUSED));
            return refuses(hunt, step, isRepeat);
        }
        Rule rule = isRepeat || step.has(ALREADY_DUG) ? REPEATS : DIG;
        if (!evidence.expectAnswer(rule, step, !isRefused, "yours refuses that dig, and should not.")) {
            hunt.digs().add(new SeenHunt.Dig(step, cell, SeenHunt.Result.REFUSED));
            return step.asks() && step.command().length() == 2;
        }
        boolean isHit = isHit(step) || (step.ends() && !step.has(MISS));
        if (!isHit
                && !evidence.expectAnswer(
                        rule,
                        step,
                        step.has(DIG_PROMPT)
                                && (step.has(MISS)
                                        || !step.boards().isEmpty()
                                        || step.items().size() > 1),
                        "yours does not answer that dig, and ask for the next.")) {
            return false;
        }
        evidence.expect(
                rule, step, !step.has(OFF_THE_FIELD, ALREADY_DUG), "yours refuses that dig, and also takes it.");
        hunt.digs().add(new SeenHunt.Dig(step, cell, isHit ? SeenHunt.Result.HIT : SeenHunt.Result.MISS));
        return hunt.hits().size() < hunt.treasures();
    }

    /** A cell off the field is told the field's last letters, and a blocked repeat its cell. */
    private boolean refuses(SeenHunt hunt, SeenStep step, boolean isRepeat) {
        if (!evidence.expectRefusal(isRepeat ? REPEATS : DIG, step, isRepeat ? ALREADY_DUG : OFF_THE_FIELD)) {
            return false;
        }
        step.find(OFF_THE_FIELD).filter(refusal -> !refusal.isReworded()).ifPresent(refusal -> {
            evidence.expectValue(DIG, step, refusal, "column", hunt.size().lastColumn());
            evidence.expectValue(DIG, step, refusal, "row", hunt.size().lastRow());
        });
        return true;
    }

    /** Whether a step says anything that only a find says. */
    static boolean isHit(SeenStep step) {
        return step.has(HuntMessage.HIT, TREASURES_LEFT, WON, WON_AT_ONCE);
    }
}
