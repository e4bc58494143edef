package dev.labarcade.engine;

import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.text.Message;
import dev.labarcade.engine.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** All that a game may do in one step: print, draw numbers, and take snapshots for students. */
public final class Console {

    private final Wording wording;
    private final List<PrintedItem> printed = new ArrayList<>();
    private final List<DiceDraw> draws = new ArrayList<>();
    private final List<Snapshot> snapshots = new ArrayList<>();

    private Dice dice;

    Console(Wording wording, Dice dice) {
        this.wording = wording;
        this.dice = dice;
    }

    /** Prints a line of dialogue. The values go in the order of their slots in {@code messages.txt}. */
    public void say(Message message, Object... values) {
        printed.add(new PrintedItem.Line(wording.phrase(message, values)));
    }

    /** Prints a message inside the box that a function draws around its text. */
    public void sayInBox(UnaryOperator<String> box, Message message, Object... values) {
        printed.add(new PrintedItem.Banner(wording.phrase(message, values), box));
    }

    /** Prints a line that the page shows on its board. */
    public void printHeading(Message message, Object... values) {
        printed.add(new PrintedItem.Heading(wording.phrase(message, values)));
    }

    /** Prints what the page shows as its board. The drawing ends in a newline. */
    public void printArt(Supplier<String> drawing) {
        printed.add(new PrintedItem.Art(drawing));
    }

    /** Tells the page's dialogue what happened, where a console shows only art. No transcript has it. */
    public void remark(Supplier<String> words) {
        printed.add(new PrintedItem.Remark(words));
    }

    /** A number from 0 to {@code range - 1}. */
    public int draw(int range, String purpose) {
        return roll(range, 0, purpose, false);
    }

    /** A number from 1 to {@code range}: a draw, plus one. */
    public int drawFromOne(int range, String purpose) {
        return roll(range, 1, purpose, false);
    }

    /** Like {@link #draw}, for a number that the player is to find out. */
    public int drawSecret(int range, String purpose) {
        return roll(range, 0, purpose, true);
    }

    public void snapshot(String caption, Supplier<Board> picture) {
        snapshots.add(new Snapshot(caption, picture));
    }

    private int roll(int range, int plus, String purpose, boolean secret) {
        Dice rolled = dice.roll();
        int result = rolled.state() % range;
        draws.add(new DiceDraw(purpose, dice.state(), rolled.state(), range, result, plus, secret));
        dice = rolled;
        return result + plus;
    }

    /** Collects what was printed and drawn on the way to a new value of the game's state. */
    <S> Step collect(int number, Step.@Nullable Input input, Game<S> game, S value) {
        return new Step(
                number,
                input,
                new State<>(game, wording, value, dice),
                List.copyOf(printed),
                List.copyOf(draws),
                List.copyOf(snapshots));
    }
}
