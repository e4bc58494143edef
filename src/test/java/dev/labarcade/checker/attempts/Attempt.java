package dev.labarcade.checker.attempts;

import dev.labarcade.checker.run.StudentProgram;
import dev.labarcade.judge.ProgramOutput;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Simulates a student's program inside the test. It is a correct solution in which named mistakes can be switched on.
 */
abstract class Attempt implements StudentProgram {
    static final String OWN_DICE = "has dice of its own";
    static final String TAKES_NEWLINES = "takes the newline after a command for another";
    static final String NO_STOP = "never notices the end of the input";

    /** Ends a simulated game when it is thrown, and says how a real process would have ended. */
    private static final class Stop extends RuntimeException {
        private final ProgramOutput.Ending ending;

        Stop(ProgramOutput.Ending ending) {
            this.ending = ending;
        }
    }

    private final Set<String> mistakes;
    private final Random ownDice;
    private StringBuilder output;
    private Iterator<String> input;
    private int maxLength;
    private long dice;
    private int runs;
    private boolean hasNewlineLeft;
    private IntPredicate isSlow = run -> false;
    private UnaryOperator<String> rewriting = UnaryOperator.identity();

    Attempt(Set<String> mistakes, long luck) {
        this.mistakes = mistakes;
        this.ownDice = new Random(luck);
    }

    /** Returns the id of the rule that each possible mistake breaks, by the name of the mistake. */
    abstract Map<String, String> rulesOfMistakes();

    abstract void play();

    @Override
    public synchronized ProgramOutput run(int seed, List<String> arguments, String lines, int most) {
        output = new StringBuilder();
        input = lines.lines().iterator();
        maxLength = most;
        hasNewlineLeft = false;
        dice = seed;
        try {
            play();
            if (isSlow.test(runs++)) {
                return new ProgramOutput(
                        output.substring(0, output.length() / 2), ProgramOutput.Ending.OUT_OF_TIME, "time is up.");
            }
            return ProgramOutput.normal(output.toString());
        } catch (Stop stop) {
            return new ProgramOutput(output.toString(), stop.ending, "the program stops badly.");
        }
    }

    @Override
    public String play(int seed, List<String> arguments, List<String> lines) {
        return run(seed, arguments, String.join("\n", lines), 10_000).text();
    }

    /** Makes the program apply the given change to each piece of text that it prints. */
    Attempt printing(UnaryOperator<String> change) {
        rewriting = change;
        return this;
    }

    /** Makes the runs with these numbers stop half-way, as on a busy computer. */
    Attempt runningOutOfTime(IntPredicate slowRuns) {
        isSlow = slowRuns;
        return this;
    }

    boolean has(String mistake) {
        return mistakes.contains(mistake);
    }

    void print(String text) {
        output.append(rewriting.apply(text));
        if (output.length() > maxLength) {
            throw new Stop(ProgramOutput.Ending.FLOOD);
        }
    }

    void crashIf(boolean happens) {
        if (happens) {
            throw new Stop(ProgramOutput.Ending.CRASH);
        }
    }

    int draw(int range) {
        dice = dice * 48_271 % 2_147_483_647;
        return has(OWN_DICE) ? ownDice.nextInt(range) : (int) (dice % range);
    }

    /** Prints a prompt, and returns the next command in lower case. */
    String ask(String prompt) {
        print(prompt);
        if (hasNewlineLeft) {
            hasNewlineLeft = false;
            return " ";
        }
        hasNewlineLeft = has(TAKES_NEWLINES);
        while (input.hasNext()) {
            String line = input.next().strip();
            if (has("knows only capitals") && line.matches(".*[a-z].*")) {
                return "?";
            }
            if (!line.isEmpty() || has("takes a blank line for a command")) {
                return has("knows no capitals") && line.matches(".*[A-Z].*") ? "?" : line.toLowerCase(Locale.ROOT);
            }
        }
        if (has(NO_STOP)) {
            return "?";
        }
        throw new Stop(ProgramOutput.Ending.NORMAL);
    }

    /**
     * Parses lines of the form "rule: mistake" into a map from mistake to rule, and adds the input mistakes that all
     * games share.
     */
    static Map<String, String> mistakes(String table) {
        return (table + "input: knows only capitals\ninput: knows no capitals\ninput: takes a blank line for a command")
                .lines()
                .map(line -> line.split(": ", 2))
                .collect(Collectors.toMap(pair -> pair[1], pair -> pair[0], (one, other) -> one, TreeMap::new));
    }
}
