package dev.labarcade.coursework.checks;

import dev.labarcade.engine.Option;
import dev.labarcade.engine.Options;
import dev.labarcade.engine.Setup;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Tells the checker how to test one game: which rules the game has, which test cases to run, and how to judge the
 * output.
 */
public interface GameChecks {
    /**
     * Returns the rules that are specific to this game with the given options, in the order in which a student would
     * implement the rules.
     */
    List<Rule> rules(Options options);

    /**
     * Returns test cases that cover each rule's boundary conditions. Together the cases must test every rule, whatever
     * random numbers the program draws.
     *
     * <p>The checker also uses the first two cases to find out how the program reads its input. The first case must be
     * short and have only valid commands. The second case must make the program read input twice at the same prompt.
     * For example, it can start with an invalid command, so that the program has to ask again.
     */
    List<TestCase> cases(Setup setup, TestCaseRandomizer random);

    /**
     * Returns a few test cases that show the game's rules in action. A teacher who marks a program by hand reads their
     * output first. Choose cases that do not depend on luck, because each student's program may draw different random
     * numbers.
     */
    default List<TestCase> samples(Setup setup, TestCaseRandomizer random) {
        return List.of();
    }

    /**
     * Returns the game options that a student's program must support in full, with every possible value. For example,
     * the birds game has an option that adds a cat, and the same program must work with and without the cat.
     */
    default List<Option> switches() {
        return List.of();
    }

    /** Returns commands that end the game from any state. The checker appends these commands to the test cases. */
    List<String> closingCommands();

    /**
     * Checks a program's test runs, and records the outcomes in {@code evidence}. Implementations should step through
     * each run with {@link Evidence#follow}, which stops once the output can no longer be matched to the commands.
     */
    void check(List<ObservedGame> games, Evidence evidence);

    /**
     * Returns extra test cases that try to trigger a lucky event, such as a win on the first try. If a program uses its
     * own random numbers, the checker cannot force the event with a seed and has to keep trying. Returns an empty list
     * if no more tries are needed.
     */
    default List<TestCase> moreCases(List<ObservedGame> games) {
        return List.of();
    }

    /** Returns whether a non-blank line is part of a board, even a badly drawn board. */
    default boolean isArt(String line) {
        return false;
    }

    /**
     * Returns whether a block of adjacent lines, each accepted by {@link #isArt}, forms a board. A block that does not
     * form a board is treated as unrecognised output.
     */
    default boolean isBoard(String art) {
        return true;
    }

    /**
     * Returns one reply of the student's program, rewritten in the assignment's exact words and layout. The values that
     * the program printed are kept, even if they are wrong.
     *
     * @param isOwn tests whether a message is one that the student must invent, such as an insult. Such a message is
     *     left as printed.
     */
    default String exactText(ObservedStep step, Predicate<OutputItem> isOwn) {
        return step.items().stream()
                .map(item -> isOwn.test(item) ? item.text() + "\n" : step.exactText(item))
                .collect(Collectors.joining());
    }

    /**
     * Returns one setup for each stage, if the assignment has students build the program in stages. The last stage is
     * the given setup. Returns an empty list for a game that has no stages.
     */
    default List<Setup> stages(Setup setup) {
        return List.of();
    }
}
