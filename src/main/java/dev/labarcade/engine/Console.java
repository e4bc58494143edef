package dev.labarcade.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** All that a game may do while it answers one command: print, draw numbers, and note its steps for students. */
public final class Console {

    private final List<Printed> printed = new ArrayList<>();
    private final List<Draw> draws = new ArrayList<>();
    private final List<Note> notes = new ArrayList<>();
    private Dice dice;

    Console(Dice dice) {
        this.dice = dice;
    }

    /** Prints one line of dialogue. */
    public void print(String message) {
        printed.add(new Printed.Message(message));
    }

    /** Prints {@code art}, which has {@code words} in it and ends in a newline. */
    public void printBanner(String words, String art) {
        printed.add(new Printed.Banner(words, art));
    }

    /** Prints what the page shows as its board. The art ends in a newline. */
    public void printFrame(Supplier<String> art) {
        printed.add(new Printed.Frame(art));
    }

    /** A number from 0 to {@code range - 1}. */
    public int draw(int range, String purpose) {
        return roll(range, purpose, false);
    }

    /** Like {@link #draw}, for a number that the player is to find out. */
    public int drawSecret(int range, String purpose) {
        return roll(range, purpose, true);
    }

    public void note(String caption, Supplier<Board> picture) {
        notes.add(new Note(caption, picture));
    }

    private int roll(int range, String purpose, boolean secret) {
        Dice rolled = dice.roll();
        Draw draw = new Draw(purpose, dice.state(), rolled.state(), range, secret);
        draws.add(draw);
        dice = rolled;
        return draw.result();
    }

    /** Closes the books on a command that led to this state. */
    <S> Step finish(Game<S> game, S state) {
        return new Step(new Run<>(game, state, dice), List.copyOf(printed), List.copyOf(draws), List.copyOf(notes));
    }
}
