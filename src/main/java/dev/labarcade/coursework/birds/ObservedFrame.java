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
     * Returns whether the checker can use this turn to test how birds land, leave and turn their heads. The cat can
     * scare all the birds away, so a turn during or just after the cat's visit cannot be used.
     *
     * @param stage which version of the game the student is writing
     */
    boolean isCalm(Stage stage) {
        // In the version where the cat scares the birds, the game starts as if the cat had just visited. The birds stay
        // away on the first turn, so that turn is not calm.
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
     * Returns whether a bird should have landed but did not. Each turn, the game picks a random perch, and a bird must
     * land there if the perch is empty. Call this method only if the random seed is known, because the seed is needed
     * to predict the perch.
     */
    boolean lacksDrawnLanding() {
        // In each turn, a bird lands, then a bird leaves, and only then is the tree printed. If both happen on the same
        // perch, the new bird is never seen, so an empty perch is correct.
        return landing != leaving && !hadBird(landing) && !hasBird(landing);
    }

    /**
     * Returns whether a bird should have left but did not. Each turn, the game picks a random perch, and any bird on
     * that perch must leave. Call this method only if the random seed is known, because the seed is needed to predict
     * the perch.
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
