package dev.labarcade.games.birds;

import dev.labarcade.engine.Screen;
import dev.labarcade.engine.Screen.Button;
import dev.labarcade.engine.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the page says about the garden. */
final class BirdsScreen {

    private static final Button NEXT = Button.of("Next minute", "n");
    private static final Button CAT = Button.of("Call the cat", "c");
    private static final Button QUIT = Button.of("Quit", "q");

    private BirdsScreen() {}

    static Screen of(Garden garden) {
        List<Button> buttons = garden.stage().takesCatCommand() ? List.of(NEXT, CAT, QUIT) : List.of(NEXT, QUIT);
        return new Screen(
                BirdsArt.frame(garden), describe(garden), Screen.Input.KEY, buttons, Optional.empty(), List.of());
    }

    static String summary(Garden garden) {
        return birds(garden.tree()) + " in the tree" + (garden.catIsHere() ? ", and the cat below" : "");
    }

    static String outcome(Garden garden) {
        return garden.stage().loops()
                ? "You left " + summary(garden) + "."
                : "Stage " + garden.stage().number() + " draws one frame and ends.";
    }

    private static String describe(Garden garden) {
        Tree tree = garden.tree();
        String birds = tree.birds() == 0 ? "The tree is empty." : birds(tree) + ": " + whereTheyLook(tree) + ".";
        if (garden.catIsHere()) {
            return birds + " The cat is here.";
        }
        return garden.stage().keepsTime()
                ? birds + " No cat for " + Text.count(garden.time(), "minute", "minutes") + "."
                : birds;
    }

    private static String whereTheyLook(Tree tree) {
        return Stream.of(Perch.LOOKING_LEFT, Perch.LOOKING_RIGHT)
                .filter(kind -> tree.perches().contains(kind))
                .map(kind -> (kind == Perch.LOOKING_LEFT ? "looking left on " : "looking right on ")
                        + perches(tree.numbersOf(kind)))
                .collect(Collectors.joining("; "));
    }

    private static String perches(List<Integer> numbers) {
        return (numbers.size() == 1 ? "perch " : "perches ")
                + numbers.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }

    private static String birds(Tree tree) {
        return Text.count(tree.birds(), "bird", "birds");
    }
}
