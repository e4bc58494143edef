package dev.labarcade.games.birds;

import dev.labarcade.engine.screen.Screen;
import dev.labarcade.engine.screen.Screen.Button;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.engine.text.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds the board, buttons and descriptions that the web page shows for Birds in a Tree. */
final class BirdsScreen {

    private static final Button NEXT = Button.main("Next minute", "n");
    private static final Button CAT = Button.of("Call the cat", "c");
    private static final Button QUIT = Button.of("Quit", "q");

    private static final String NUMBERS =
            "The perches are numbered on this page only. Your own program prints no numbers.";

    private BirdsScreen() {}

    static Screen of(BirdsState state, Wording wording) {
        String title = wording.text(BirdsMessage.TITLE);
        List<String> headings = state.stage().keepsTime()
                ? List.of(title, wording.text(BirdsMessage.MINUTES, state.time()))
                : List.of(title);
        List<Button> buttons = state.stage().takesCatCommand() ? List.of(NEXT, CAT, QUIT) : List.of(NEXT, QUIT);
        return new Screen(
                BirdsArt.scene(headings.stream().flatMap(String::lines).toList(), state),
                describe(state),
                Screen.Input.KEY,
                buttons,
                Optional.empty(),
                List.of());
    }

    static List<String> howToPlay(Stage stage) {
        if (!stage.loops()) {
            return List.of("This stage draws one frame and ends. There is nothing to press.", NUMBERS);
        }
        List<String> lines = new ArrayList<>();
        lines.add(
                stage.movesBirds()
                        ? "Each minute a bird may land, a bird may leave, and every bird turns its head."
                        : "At this stage the birds sit still.");
        lines.add(
                stage.takesCatCommand()
                        ? "Press N for the next minute, C to call the cat, or Q to quit."
                        : "Press N for the next minute, or Q to quit.");
        if (stage.catScaresBirds()) {
            lines.add("The birds see the cat for one minute, and are all gone in the next.");
        }
        lines.add(NUMBERS);
        return lines;
    }

    /**
     * Describes what happens to the birds in one minute. {@code landing} is the number of the perch where a bird may
     * land, and {@code leaving} is the number of the perch that a bird may leave.
     */
    static String birdNews(BirdsState state, int landing, int leaving) {
        boolean lands = state.tree().perch(landing) == Perch.EMPTY;
        boolean leaves = state.tree().perch(leaving) != Perch.EMPTY;
        if (state.stage().catScaresBirds() && state.catWasHere()) {
            return state.tree().birds() == 0
                    ? "The cat has only just left, so no bird comes."
                    : "The cat has scared every bird away.";
        }
        if (lands && landing == leaving) {
            return "A bird landed on perch " + landing + ", and left at once.";
        }
        if (lands) {
            return "A bird landed on perch " + landing
                    + (leaves ? ", and the one on perch " + leaving + " left." : ".");
        }
        return leaves ? "The bird on perch " + leaving + " left." : "No bird came, and none left.";
    }

    /** Returns any news of the latest turn that is not about the birds, such as "The cat came." */
    static Optional<String> otherNews(BirdsState before, BirdsState after) {
        if (after.catIsHere() != before.catIsHere()) {
            return Optional.of(after.catIsHere() ? "The cat came." : "The cat went away.");
        }
        // Each turn is one minute of game time, and the web page shows some news after each turn. In the assignment's
        // early stages the birds never move, so the only news is that time passed.
        return after.stage().movesBirds() ? Optional.empty() : Optional.of("A minute passed.");
    }

    static String summary(BirdsState state) {
        return birds(state.tree()) + " in the tree" + (state.catIsHere() ? ", and the cat below" : "");
    }

    static String outcome(BirdsState state) {
        return state.stage().loops()
                ? "You left " + summary(state) + "."
                : "Stage " + state.stage().number() + " draws one frame and ends.";
    }

    private static String describe(BirdsState state) {
        Tree tree = state.tree();
        String birds = tree.birds() == 0 ? "The tree is empty." : birds(tree) + ": " + whereTheyLook(tree) + ".";
        if (state.catIsHere()) {
            return birds + " The cat is here.";
        }
        return state.stage().keepsTime()
                ? birds + " No cat for " + TextUtils.count(state.time(), "minute", "minutes") + "."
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
        return TextUtils.count(tree.birds(), "bird", "birds");
    }
}
