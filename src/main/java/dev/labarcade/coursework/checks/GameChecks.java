package dev.labarcade.coursework.checks;

import dev.labarcade.engine.Option;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** All that the checker knows of one game. */
public interface GameChecks {
    /** The game's own rules with these options, in the order in which a student would write them. */
    List<Rule> rules(Options options);

    /**
     * Cases that aim at each rule's edges, and together show every rule whatever the dice draw. The first is the tour: a short
     * game with nothing in it that is refused. The second starts with two commands that are answered at the first prompt.
     */
    List<TestCase> cases(Setup setup, CaseRandomizer random);

    /** Returns games that a person should see first, because they show rules whatever the program's dice draw. */
    default List<TestCase> samples(Setup setup, CaseRandomizer random) {
        return List.of();
    }

    /** Returns the options that one and the same program must obey with every value, so that a student may try any of them. */
    default List<Option> switches() {
        return List.of();
    }

    /** Commands that end the game from any state. They follow each case. */
    List<String> closing();

    /** Tests the rules on what a program showed. Each game is followed up to the step at which the evidence has lost it. */
    void check(List<ObservedGame> games, Evidence evidence);

    /** Cases for what only luck can show in a program with dice of its own, such as a win at once; none once it has shown. */
    default List<TestCase> moreCases(List<ObservedGame> games) {
        return List.of();
    }

    /** Whether a line that is not blank belongs to a board, even if it is drawn badly. */
    default boolean isArt(String line) {
        return false;
    }

    /** Whether neighbouring lines of art are enough to be a board. If they are not, they count as an unread line. */
    default boolean isBoard(String art) {
        return true;
    }

    /**
     * What a step says, right or wrong, written to the letter.
     *
     * @param isOwn whether the assignment leaves an item's words to the student
     */
    default String exactText(ObservedStep step, Predicate<OutputItem> isOwn) {
        return step.items().stream()
                .map(item -> isOwn.test(item) ? item.text() + "\n" : step.exactText(item))
                .collect(Collectors.joining());
    }

    /** Returns the stages by which the assignment builds up to this setup, which is the last of them. Most games have none. */
    default List<Setup> stages(Setup setup) {
        return List.of();
    }
}
