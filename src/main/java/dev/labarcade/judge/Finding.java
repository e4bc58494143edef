package dev.labarcade.judge;

import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Describes a rule that a student's program breaks, and the input that reproduces the mistake. The failing step is the
 * program's reply in which the mistake appears.
 *
 * @param description a first line that says what is wrong, and possibly more lines that give advice
 * @param errors the error output of the compiler or of the crashed program. This output may quote the student's source
 *     code, so it is left out of reports that are sent to a teacher's class.
 * @param expected what the program should have printed in the failing step. Empty if the right output is not known, or
 *     if nothing should be printed.
 * @param got what the program printed in the failing step
 */
public record Finding(
        Kind kind, Rule rule, String description, String errors, Place place, String expected, String got) {
    private static final int MAX_LISTED = 40;

    public enum Kind {
        /** The program does not compile. */
        BUILD,
        /** The program crashed, or exited with an error status. */
        CRASH,
        /** The program hung, or printed endless output. */
        NO_STOP,
        /** The program ran normally, but its behaviour breaks a rule. */
        RULE,
        /** The output differs from the expected output only because the program draws other random numbers. */
        DICE,
        /** The output differs from the expected output only in its wording or spacing. */
        TEXT;

        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /**
     * Holds the setup and the input that reproduce a finding.
     *
     * @param setup the seed and options that the program was started with
     * @param hasSeed false if the real seed is not known, and the setup's seed is only a placeholder
     * @param input the lines of input up to the failing step
     * @param later the input lines sent after the failing step. They matter because a faulty program may read ahead.
     */
    public record Place(Setup setup, boolean hasSeed, List<String> input, List<String> later) {}

    /** Returns a copy of this finding with one more line of advice. */
    public Finding withAdvice(String advice) {
        return new Finding(kind, rule, description + "\n" + advice, errors, place, expected, got);
    }

    /** Returns a copy of this finding without the error output, which may quote the student's source code. */
    public Finding withoutSource() {
        return new Finding(kind, rule, description, "", place, expected, got);
    }

    public Finding withGot(String printed) {
        return new Finding(kind, rule, description, errors, place, expected, printed);
    }

    /**
     * Returns a copy with less input. Of the lines that were sent after the command that failed, the copy keeps only
     * the first {@code count}.
     */
    public Finding withLaterLines(int count) {
        Place shorter = new Place(place.setup, place.hasSeed, place.input, place.later.subList(0, count));
        return new Finding(kind, rule, description, errors, shorter, expected, got);
    }

    public String message() {
        return errors.isEmpty() ? description : description + "\n" + errors;
    }

    /** Returns the first line of the description, which says what is wrong without giving advice. */
    public String headline() {
        return description.lines().findFirst().orElse("");
    }

    public boolean isCrashOrHang() {
        return kind == Kind.CRASH || kind == Kind.NO_STOP;
    }

    /**
     * Returns whether the site can replay the finding's game. A game with random numbers cannot be replayed if its seed
     * is unknown, because the replay would draw different numbers.
     */
    public boolean hasReplay() {
        return place.hasSeed || !place.setup.usesSeed();
    }

    public Setup setup() {
        return place.setup;
    }

    /** Returns every line that must be typed to reproduce the finding. */
    public List<String> input() {
        return Stream.concat(place.input.stream(), place.later.stream()).toList();
    }

    /** Returns the number of the failing step. Step 0 is the output before the first command. */
    public int step() {
        return run().commands().size();
    }

    /** Returns the reference implementation's run for the same input, up to and including the failing step. */
    public Run run() {
        return Run.ofLines(place.setup, place.input);
    }

    /**
     * Returns the end of the sentence that tells a student how to reproduce the mistake. In "Run with seed=1 and type:
     * n n", this method supplies everything after "seed=1".
     */
    public String whatToType() {
        List<String> input = input();
        String end = rule.equals(Rule.END_OF_INPUT) ? "end the input (Ctrl+D, or on Windows Ctrl+Z and Enter)" : "";
        if (input.isEmpty()) {
            return end.isEmpty() ? "." : " and " + end + ".";
        }
        String lines = input.stream()
                .map(line -> line.matches("\\S+") ? line : "\"" + line.replace("\t", "\\t") + "\"")
                .collect(Collectors.joining("  "));
        if (input.size() > MAX_LISTED && Set.copyOf(input).size() == 1) {
            lines = input.get(0) + ", " + input.size() + " times";
        }
        return " and type:  " + lines + (end.isEmpty() ? "" : "  and then " + end);
    }
}
