package dev.labarcade.engine;

import dev.labarcade.engine.screen.Board;
import dev.labarcade.engine.text.Message;
import dev.labarcade.engine.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Gives a game its only way to print, to draw random numbers and to take snapshots for the replay page. A console
 * records what the game does during one step. A step is the game's opening or its reply to one command.
 */
public final class Console {

    private final Wording wording;
    private final List<PrintedItem> printed = new ArrayList<>();
    private final List<DiceDraw> draws = new ArrayList<>();
    private final List<MidStepPicture> snapshots = new ArrayList<>();

    private Dice dice;

    Console(Wording wording, Dice dice) {
        this.wording = wording;
        this.dice = dice;
    }

    /**
     * Prints a message as a line of dialogue. The values fill the message's placeholders, in the order in which the
     * placeholders appear in {@code messages.txt}.
     */
    public void say(Message message, Object... values) {
        printed.add(new PrintedItem.Line(wording.phrase(message, values)));
    }

    /** Prints a message inside a box. The function {@code box} takes the message's text and draws the box around it. */
    public void sayInBox(UnaryOperator<String> box, Message message, Object... values) {
        printed.add(new PrintedItem.Banner(wording.phrase(message, values), box));
    }

    /** Prints a message as a heading. The web page shows a heading on the board instead of with the other messages. */
    public void printHeading(Message message, Object... values) {
        printed.add(new PrintedItem.Heading(wording.phrase(message, values)));
    }

    /** Prints ASCII art, which the web page shows as the board. The drawing must end in a newline. */
    public void printArt(Supplier<String> drawing) {
        printed.add(new PrintedItem.Art(drawing));
    }

    /**
     * Adds a sentence to the web page's dialogue, to explain an event that the game shows only as ASCII art. The
     * sentence does not appear in the run's console transcript.
     */
    public void remark(Supplier<String> words) {
        printed.add(new PrintedItem.Remark(words));
    }

    /** Returns a random number from 0 to {@code range - 1}. The replay shows {@code purpose} beside the number. */
    public int draw(int range, String purpose) {
        return roll(range, 0, purpose, false);
    }

    /** Returns a random number from 1 to {@code range}. */
    public int drawFromOne(int range, String purpose) {
        return roll(range, 1, purpose, false);
    }

    /**
     * Returns a random number from 0 to {@code range - 1}, and marks it as a secret that the player has to find out.
     */
    public int drawSecret(int range, String purpose) {
        return roll(range, 0, purpose, true);
    }

    /** Records a picture of the game in the middle of a step, for the replay to show. */
    public void snapshot(String caption, Supplier<Board> picture) {
        snapshots.add(new MidStepPicture(caption, picture));
    }

    private int roll(int range, int plus, String purpose, boolean secret) {
        Dice rolled = dice.roll();
        int result = rolled.state() % range;
        draws.add(new DiceDraw(purpose, dice.state(), rolled.state(), range, result, plus, secret));
        dice = rolled;
        return result + plus;
    }

    /** Builds the step from everything that this console recorded. {@code value} is the game's state after the step. */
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
