package dev.labarcade.games.birds.coursework;

import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.games.birds.Perch;
import dev.labarcade.games.birds.Tree;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One frame of a program's.
 *
 * @param previous absent for the first
 * @param landing the perch that the seed gives for step 5a, or 0 if there is no seed
 * @param leaving the same for step 5b
 */
record Frame(SeenStep step, @Nullable Frame previous, Tree tree, int landing, int leaving) {
    Tree before() {
        return previous == null ? Tree.EMPTY : previous.tree;
    }

    /** The perches that have a bird now, and had none. */
    List<Integer> arrivals() {
        return perches(false, true);
    }

    List<Integer> departures() {
        return perches(true, false);
    }

    /** The perches that have a bird in both frames. */
    List<Integer> stayers() {
        return perches(true, true);
    }

    private List<Integer> perches(boolean had, boolean has) {
        return IntStream.rangeClosed(1, Tree.PERCHES)
                .filter(perch -> hadBird(perch) == had && hasBird(perch) == has)
                .boxed()
                .toList();
    }

    boolean hadBird(int perch) {
        return before().perch(perch) != Perch.EMPTY;
    }

    boolean hasBird(int perch) {
        return tree.perch(perch) != Perch.EMPTY;
    }

    boolean hasTurned(int perch) {
        return tree.perch(perch) != before().perch(perch);
    }

    boolean callsCat() {
        return step.command().equals("C");
    }

    boolean showsCat() {
        return TreeReading.hasCat(step.text());
    }

    /** Whether the cat was called or shown. */
    boolean hasCat() {
        return callsCat() || showsCat();
    }

    boolean hadCat() {
        return previous != null && previous.hasCat();
    }
}
