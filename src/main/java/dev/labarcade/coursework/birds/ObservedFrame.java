package dev.labarcade.coursework.birds;

import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.games.birds.Perch;
import dev.labarcade.games.birds.Stage;
import dev.labarcade.games.birds.Tree;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One frame that a program has printed.
 *
 * @param previous null for the first frame
 * @param landing the perch that the seed gives for step 5a, or 0 if there is no seed
 * @param leaving the perch that the seed gives for step 5b, or 0 if there is no seed
 * @param catHasCome whether a command has brought the cat in an earlier frame of the game
 */
record ObservedFrame(
        ObservedStep step, @Nullable ObservedFrame previous, Tree tree, int landing, int leaving, boolean catHasCome) {
    /** Returns the frames of these steps as far as each has a tree, with the numbers that the seed gives for them. */
    static List<ObservedFrame> allOf(ObservedGame game, List<ObservedStep> steps, Stage stage, TreeReader reading) {
        List<ObservedFrame> frames = new ArrayList<>();
        Iterator<Integer> draws = game.draws(Tree.PERCHES);
        ObservedFrame last = null;
        for (ObservedStep step : steps) {
            if (step.boards().isEmpty()) {
                break;
            }
            int landing = game.hasSeed() ? draws.next() + 1 : 0;
            int leaving = game.hasSeed() ? draws.next() + 1 : 0;
            boolean catHasCome = last != null && stage.takesCatCommand() && (last.catHasCome || last.hasCat());
            last = new ObservedFrame(step, last, reading.read(step.boards().get(0)), landing, leaving, catHasCome);
            frames.add(last);
        }
        return frames;
    }

    boolean hasSeed() {
        return landing > 0;
    }

    /** Whether the cat plays no part in this frame. The full game starts just after the cat has been. */
    boolean isCalm(Stage stage) {
        boolean followsTheStart = previous == null && stage.catScaresBirds();
        return !followsTheStart && !(stage.takesCatCommand() && (hasCat() || hadCat()));
    }

    /** Returns the perches that have a bird now, and had none. */
    List<Integer> arrivals() {
        return perches(perch -> !hadBird(perch) && hasBird(perch));
    }

    List<Integer> departures() {
        return perches(perch -> hadBird(perch) && !hasBird(perch));
    }

    /** Returns the perches that have a bird in both frames. */
    List<Integer> stayers() {
        return perches(perch -> hadBird(perch) && hasBird(perch));
    }

    /** Returns the perches whose bird looks the same way in both frames. */
    List<Integer> stillHeads() {
        return perches(perch -> hasBird(perch) && tree.perch(perch) == before().perch(perch));
    }

    private static List<Integer> perches(IntPredicate condition) {
        return IntStream.rangeClosed(1, Tree.PERCHES).filter(condition).boxed().toList();
    }

    private Tree before() {
        return previous == null ? Tree.EMPTY : previous.tree;
    }

    boolean hadBird(int perch) {
        return before().perch(perch) != Perch.EMPTY;
    }

    boolean hasBird(int perch) {
        return tree.perch(perch) != Perch.EMPTY;
    }

    boolean callsCat() {
        return step.command().equals("C");
    }

    boolean showsCat() {
        return TreeReader.hasCat(step.text());
    }

    /** Whether the cat was called or shown. */
    boolean hasCat() {
        return callsCat() || showsCat();
    }

    boolean hadCat() {
        return previous != null && previous.hasCat();
    }
}
