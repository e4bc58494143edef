package dev.labarcade.coursework.birds;

import dev.labarcade.coursework.checks.ExpectedDiceDraws;
import dev.labarcade.coursework.checks.ObservedGame;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.games.birds.Perch;
import dev.labarcade.games.birds.Stage;
import dev.labarcade.games.birds.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One picture of the tree, called a frame, as printed by a student's program. For each frame, the game's seeded random
 * numbers pick one perch for a bird to land on and one perch for a bird to leave.
 *
 * @param previous the frame before this frame, or null for the first frame of a game
 * @param landing the perch picked for a landing (step 5a of the assignment), or 0 if the seed is unknown
 * @param leaving the perch picked for a departure (step 5b of the assignment), or 0 if the seed is unknown
 * @param catHasCome whether a command brought the cat in an earlier frame of the game
 */
record ObservedFrame(
        ObservedStep step, @Nullable ObservedFrame previous, Tree tree, int landing, int leaving, boolean catHasCome) {
    /** Reads the picture of the tree that each step printed, stopping at the first step that printed no tree. */
    static List<ObservedFrame> allOf(
            ObservedGame game, List<ObservedStep> steps, Stage stage, PrintedTreeParser reader) {
        List<ObservedFrame> frames = new ArrayList<>();
        ExpectedDiceDraws draws = game.draws(Tree.PERCHES);
        ObservedFrame last = null;
        for (ObservedStep step : steps) {
            if (step.boards().isEmpty()) {
                break;
            }
            int landing = game.hasSeed() ? draws.next() + 1 : 0;
            int leaving = game.hasSeed() ? draws.next() + 1 : 0;
            boolean catHasCome = stage.takesCatCommand() && last != null && last.hasSeenCat();
            last = new ObservedFrame(step, last, reader.read(step.boards().get(0)), landing, leaving, catHasCome);
            frames.add(last);
        }
        return frames;
    }

    private boolean hasSeenCat() {
        return catHasCome || hasCat();
    }

    boolean hasSeed() {
        return landing > 0;
    }

    /**
     * Returns whether the birds in this picture of the tree are undisturbed by the cat. Always false for the first
     * picture in the assignment's final stage, because that stage begins as if the cat had just visited.
     */
    boolean isCalm(Stage stage) {
        boolean followsTheStart = previous == null && stage.catScaresBirds();
        boolean isNearCat = stage.takesCatCommand() && (hasCat() || hadCat());
        return !followsTheStart && !isNearCat;
    }

    /** Returns the perches that have a bird in this frame and were empty in the previous frame. */
    List<Integer> arrivals() {
        return perches(perch -> !hadBird(perch) && hasBird(perch));
    }

    List<Integer> departures() {
        return perches(perch -> hadBird(perch) && !hasBird(perch));
    }

    /** Returns the perches that have a bird in both this frame and the previous frame. */
    List<Integer> stayers() {
        return perches(perch -> hadBird(perch) && hasBird(perch));
    }

    /** Returns the perches whose bird faces the same direction as in the previous picture of the tree. */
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

    /**
     * Returns whether a bird should have landed but did not: the seed picked an empty perch for a landing, and the
     * perch is still empty. Returns false if the seed also picked that perch for a departure, because the new bird then
     * leaves at once. Call this method only if the seed is known.
     */
    boolean lacksDrawnLanding() {
        return landing != leaving && !hadBird(landing) && !hasBird(landing);
    }

    /**
     * Returns whether a bird should have left but did not: the seed picked the bird's perch for a departure, and the
     * bird is still there. Call this method only if the seed is known.
     */
    boolean lacksDrawnDeparture() {
        return hasBird(leaving) && (hadBird(leaving) || leaving == landing);
    }

    boolean callsCat() {
        return step.command().equals("C");
    }

    boolean showsCat() {
        return PrintedTreeParser.hasCat(step.text());
    }

    /**
     * Returns whether this picture of the tree shows the cat, or was printed in reply to the command that calls the
     * cat.
     */
    boolean hasCat() {
        return callsCat() || showsCat();
    }

    /**
     * Returns whether this picture of the tree shows a cat that has just arrived. The cat has just arrived if the
     * player has just called it, or if the previous picture had no cat.
     */
    boolean showsFreshCat() {
        return showsCat() && (callsCat() || !hadCat());
    }

    boolean hadCat() {
        return previous != null && previous.hasCat();
    }
}
