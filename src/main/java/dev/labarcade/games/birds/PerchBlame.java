package dev.labarcade.games.birds;

import static dev.labarcade.games.birds.BirdsRules.CAT;
import static dev.labarcade.games.birds.BirdsRules.LANDING;
import static dev.labarcade.games.birds.BirdsRules.LEAVING;
import static dev.labarcade.games.birds.BirdsRules.SCARING;
import static dev.labarcade.games.birds.BirdsRules.TREE;
import static dev.labarcade.games.birds.BirdsRules.TURNING;

import dev.labarcade.coursework.checks.Fault;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.Mismatch;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Draw;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the part of step 5 that would explain what a program shows on a perch. */
final class PerchBlame {

    private static final List<String> ALL_PERCHES =
            IntStream.rangeClosed(1, Tree.PERCHES).mapToObj(String::valueOf).toList();

    private PerchBlame() {}

    static Fault of(String perch, Item ours, Item theirs, Mismatch mismatch) {
        return new Fault(ruleOfPerch(perch, theirs, mismatch), describe(perch, ours.value(perch), theirs.value(perch)));
    }

    private static Rule ruleOfPerch(String perch, Item theirs, Mismatch mismatch) {
        Minute minute = new Minute(mismatch.step());
        Garden garden = minute.garden();
        int number = Integer.parseInt(perch);
        if (!garden.stage().movesBirds()) {
            return TREE;
        }
        boolean hadBird = minute.treeBefore().perch(number) != Perch.EMPTY;
        boolean hasBird = !theirs.value(perch).isEmpty();
        // An empty tree is not the cat's doing in a program whose birds never land.
        boolean birdsLand = hadBird || mismatch.output().boards().stream().anyMatch(PerchBlame::hasBirds);
        if (minute.scaresBirds()
                || (birdsLand
                        && !hasBirds(theirs)
                        && (garden.catIsHere() || garden.catWasHere())
                        && garden.stage().takesCatCommand())) {
            return garden.stage().catScaresBirds() ? SCARING : CAT;
        }
        if (hasBird && garden.tree().perch(number) != Perch.EMPTY) {
            return landedWrongly(perch, hadBird, theirs, mismatch) ? LANDING : TURNING;
        }
        return hadBird || minute.step().draws().get(1).value() == number ? LEAVING : LANDING;
    }

    private static boolean hasBirds(Item tree) {
        return ALL_PERCHES.stream().anyMatch(perch -> !tree.value(perch).isEmpty());
    }

    /** Whether a bird that looks the wrong way has just landed there, in a program that does turn its birds. */
    private static boolean landedWrongly(String perch, boolean hadBird, Item theirs, Mismatch mismatch) {
        Draw landing = mismatch.step().draws().get(0);
        boolean isDrawn = String.valueOf(landing.value()).equals(perch);
        List<Item> trees = mismatch.output().boards();
        int here = TreeReading.turning(trees, List.of(perch));
        int elsewhere = TreeReading.turning(trees, ALL_PERCHES) - here;
        if (hadBird) {
            return (isDrawn || !landing.isTheSeeds())
                    && theirs.value(perch).equals("right")
                    && (here > 0 || elsewhere > 0 || (elsewhere == 0 && here >= -1));
        }
        return isDrawn && (here > 0 || (here == 0 && elsewhere > 0));
    }

    private static String describe(String perch, String ours, String theirs) {
        if (ours.isEmpty()) {
            return "yours has a bird on perch " + perch + ". It should be empty.";
        }
        return theirs.isEmpty()
                ? "perch " + perch + " is empty in yours. It should have a bird that looks " + ours + "."
                : "the bird on perch " + perch + " looks " + theirs + " in yours. It should look " + ours + ".";
    }
}
