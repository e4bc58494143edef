package dev.labarcade.games.hunt;

import dev.labarcade.coursework.checks.Case;
import dev.labarcade.coursework.checks.Chance;
import dev.labarcade.coursework.checks.Checks;
import dev.labarcade.coursework.checks.Difference;
import dev.labarcade.coursework.checks.Fault;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Mismatch;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.State;
import dev.labarcade.engine.Step;
import dev.labarcade.engine.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** How a student's hunt is checked. */
final class HuntChecks implements Checks {

    private static final Rule OPENING = Rule.local("opening", "The game opens with its title and its story.");
    private static final Rule SIZE = Rule.of("size", "It asks until it gets a width and a height from 5 to 26.");
    private static final Rule FIELD =
            Rule.of("field", "The lettered field is printed once the size is known and after every try.");
    private static final Rule QUIT = Rule.of("quit", "q alone, at either prompt, says farewell and ends the game.");
    private static final Rule DIG =
            Rule.of("dig", "A dig is a column and then a row of the field. Anything else is refused.");
    private static final Rule MARKS =
            Rule.of("marks", "The field marks each miss and each treasure found, and nothing else.");
    private static final Rule BURY = Rule.of("bury", "The treasure lies in column cell % width and row cell / width.");
    private static final Rule DISTANCE =
            Rule.local("distance", "A miss gives its cell and its distance, to two decimals.");
    private static final Rule HIT = Rule.of("hit", "A dig at a treasure finds it, and the last one ends the game.");
    private static final Rule TRIES =
            Rule.of("tries", "The win gives the number of tries, in which refusals do not count.");
    private static final Rule REPEATS =
            Rule.of("repeats", "A second dig at a cell is a try like any other, or with repeats=block is refused.");
    private static final Rule TREASURES =
            Rule.of("treasures", "With several treasures, each find says how many are left.");

    /** The last rule is only for the extra with several treasures. */
    @Override
    public List<Rule> rules(Options options) {
        List<Rule> rules = new ArrayList<>(
                List.of(OPENING, SIZE, FIELD, QUIT, DIG, MARKS, BURY, DISTANCE, HIT, TRIES, REPEATS, TREASURES));
        rules.removeAll(options.number(Hunt.TREASURES) == 1 ? List.of(TREASURES) : List.of());
        return rules;
    }

    /** The cases are many, and so have a file of their own. */
    @Override
    public List<Case> cases(Setup setup, Chance chance) {
        return new HuntCases(setup, chance).all();
    }

    /** Three distances first, which fix where a program has put its treasure. */
    @Override
    public List<String> closing(State<?> state) {
        return ((Search) state.value()).field() == null ? List.of("q") : List.of("aa", "ea", "ae", "q");
    }

    /** None of these is a try. */
    @Override
    public Set<HuntMessage> refusals() {
        return Set.of(HuntMessage.BAD_SIZE, HuntMessage.OFF_THE_FIELD, HuntMessage.ALREADY_DUG);
    }

    /** Each message has one rule. */
    @Override
    public Rule ruleOf(String key, Step step) {
        if (key.equals(Item.BOARD)) {
            return FIELD;
        }
        return switch (Message.named(HuntMessage.class, key)) {
            case TITLE, STORY -> OPENING;
            case SIZE_PROMPT, BAD_SIZE -> SIZE;
            case DIG_PROMPT, OFF_THE_FIELD -> DIG;
            case MISS -> DISTANCE;
            case HIT -> HIT;
            case TREASURES_LEFT -> search(step).rules().treasures() == 1 ? HIT : TREASURES;
            case WON, WON_AT_ONCE -> TRIES;
            case ALREADY_DUG -> REPEATS;
            case FAREWELL -> QUIT;
        };
    }

    /** A try is above all a dig, whatever it finds. */
    @Override
    public Rule ruleOf(Step step) {
        if (Checks.says(step, HuntMessage.HIT)) {
            return HIT;
        }
        if (isRepeat(step)) {
            return REPEATS;
        }
        return Checks.says(step, HuntMessage.MISS) ? DIG : Checks.super.ruleOf(step);
    }

    /** A field shows its size, and a try shows its mark and where the treasure is. */
    @Override
    public Set<Rule> shownBy(Step step) {
        Set<Rule> shown = new HashSet<>(Checks.super.shownBy(step));
        shown.addAll(shown.contains(FIELD) ? Set.of(SIZE) : Set.of());
        shown.addAll(shown.contains(DISTANCE) || shown.contains(HIT) ? Set.of(MARKS, BURY) : Set.of());
        shown.addAll(isRepeat(step) ? Set.of(REPEATS) : Set.of());
        return shown;
    }

    /** A wrong field or distance can have several causes, which the rest of the output tells apart. */
    @Override
    public Fault blame(Difference difference, Mismatch mismatch) {
        Step step = mismatch.step();
        Optional<Item> refusal = mismatch.wronglyPrinted(refusals());
        Difference main = mismatch.inDialogue().orElse(difference);
        if (refusal.isPresent() && !search(step).quit()) {
            return new Fault(
                    ruleOf(refusal.get().key(), step),
                    "yours refuses it with \"" + refusal.get().text() + "\", and should not.");
        }
        // A program that misses our last treasure plays on, and rightly obeys the q that closes the case.
        boolean quitsUnasked = !search(step).isWon()
                && mismatch.wronglyPrinted(Set.of(HuntMessage.FAREWELL)).isPresent();
        if (search(step).quit() || quitsUnasked) {
            return new Fault(QUIT, main.words());
        }
        boolean isAboutTheTreasure =
                main.key().equals(HuntMessage.MISS.key()) || main.key().equals(HuntMessage.HIT.key());
        Optional<Fault> ofField = mismatch.differences().stream()
                .flatMap(each -> blameField(each).stream())
                .findFirst();
        if (isAboutTheTreasure
                && !ofField.map(fault -> Set.of(SIZE, FIELD, DIG).contains(fault.rule()))
                        .orElse(false)) {
            return blameTreasure(main, mismatch);
        }
        return ofField.orElseGet(() -> search(step).isWon() && difference.ours() == null
                ? new Fault(HIT, difference.words())
                : Checks.super.blame(difference, mismatch));
    }

    /** A miss or a hit is wrong because of where the treasure is, or else in itself. */
    private Fault blameTreasure(Difference difference, Mismatch mismatch) {
        Step step = mismatch.step();
        Field field = Objects.requireNonNull(search(step).field());
        boolean hasOne = search(step).rules().treasures() == 1;
        if (hasOne
                && FieldReading.measuresElsewhere(
                        mismatch.output(), field.buried().isEmpty() ? field.found() : field.buried())) {
            return new Fault(BURY, difference.words() + " Its distances all fit a treasure in another place.");
        }
        Item theirs = difference.theirs();
        return new Fault(
                theirs != null && theirs.is(HuntMessage.HIT) ? HIT : ruleOf(difference.key(), step),
                difference.words());
    }

    /** What is wrong with a field, if that is what differs. */
    private static Optional<Fault> blameField(Difference difference) {
        Item ours = difference.ours();
        Item theirs = difference.theirs();
        if (ours == null || theirs == null || !ours.isBoard() || !theirs.isBoard()) {
            return Optional.empty();
        }
        String size = ours.value(FieldReading.SIZE);
        String drawn = theirs.value(FieldReading.SIZE);
        if (!size.equals(drawn)) {
            return Optional.of(new Fault(
                    isMisread(size, drawn) ? SIZE : FIELD, "your field is " + drawn + ". It should be " + size + "."));
        }
        if (difference.wrongValues().contains(FieldReading.LETTERS)) {
            return Optional.of(new Fault(FIELD, "the letters of your columns and rows are not A, B, C and so on."));
        }
        return Optional.of(blameMarks(ours, theirs, difference.wrongValues()));
    }

    /** Whether a size is off by more than a loop that runs once too often, or once too seldom, would make it. */
    private static boolean isMisread(String size, String drawn) {
        List<Integer> numbers =
                Stream.of((size + "x" + drawn).split("x")).map(Integer::valueOf).toList();
        int wider = numbers.get(2) - numbers.get(0);
        int higher = numbers.get(3) - numbers.get(1);
        return Math.abs(wider) > 1
                || Math.abs(higher) > 1
                || wider == -higher
                || (numbers.get(2).equals(numbers.get(3)) && !numbers.get(0).equals(numbers.get(1)));
    }

    /** A mark in another cell than the one dug means that the dig was misread. */
    private static Fault blameMarks(Item ours, Item theirs, List<String> cells) {
        String cell = cells.get(0);
        String words = "cell " + cell + " of your field shows " + markOf(theirs, cell) + ". It should show "
                + markOf(ours, cell) + ".";
        boolean hasMoved = cells.stream().anyMatch(name -> ours.value(name).isEmpty())
                && cells.stream().anyMatch(name -> theirs.value(name).isEmpty());
        if (hasMoved) {
            return new Fault(DIG, words + " The mark is in another cell.");
        }
        return new Fault(ours.values().size() == 2 && cells.size() > Size.MAX / 2 ? FIELD : MARKS, words);
    }

    /** What a field shows in a cell. */
    private static String markOf(Item field, String cell) {
        return field.value(cell).isEmpty() ? "a dot" : field.value(cell);
    }

    /** Each of these can make a dig miss or hit when it should not. */
    @Override
    public Set<Rule> lookAlikes() {
        return Set.of(BURY, DISTANCE, HIT);
    }

    /** Lines of letters and marks belong to the field. */
    @Override
    public boolean isArt(String line) {
        return FieldReading.isArt(line);
    }

    /** Its size, its letters and its marks count, and its spacing does not. */
    @Override
    public Optional<Map<String, String>> readBoard(List<String> lines) {
        return FieldReading.read(lines);
    }

    /** The state after a step. */
    private static Search search(Step step) {
        return (Search) step.state().value();
    }

    /** Whether a step digs where the player has dug before. */
    private static boolean isRepeat(Step step) {
        Step.Input input = step.input();
        Field before = input == null ? null : ((Search) input.before().value()).field();
        return input != null
                && before != null
                && Cell.parse(input.command().capitals())
                        .filter(before.size()::contains)
                        .filter(before::isDug)
                        .isPresent();
    }
}
