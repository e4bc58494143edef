package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A rule that a program breaks, and how to see that.
 *
 * @param setup what the program was started with
 * @param hasSeed false if the setup's seed only stands in for one that is not known
 * @param input the lines up to the step where it shows
 * @param expected what that step should have printed; empty if the program has played too different a game to say
 * @param got what it printed
 */
public record Finding(
        Kind kind,
        Rule rule,
        String message,
        Setup setup,
        boolean hasSeed,
        List<String> input,
        String expected,
        String got) {
    private static final int MAX_LISTED = 40;

    public enum Kind {
        /** It does not compile. */
        BUILD,
        /** It died, or ended with an error. */
        CRASH,
        /** It hung, or printed without end. */
        NO_STOP,
        RULE,
        /** Only its random numbers differ. */
        DICE,
        /** Only its wording or spacing differs. */
        TEXT;

        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** The same with one more paragraph, such as the usual cause. */
    public Finding saying(String more) {
        return withMessage(message + "\n" + more);
    }

    /** A compiler's errors and a crash's last words quote the program, and stand on the lines after the first. */
    public Finding withoutSource() {
        return kind == Kind.BUILD || message.contains(" Its last words:")
                ? withMessage(headline().replaceFirst("( Its last words)?:$", ""))
                : this;
    }

    private Finding withMessage(String other) {
        return new Finding(kind, rule, other, setup, hasSeed, input, expected, got);
    }

    /** The message's first line. */
    public String headline() {
        return message.lines().findFirst().orElse("");
    }

    /** The number of the step: 0 for the opening. */
    public int step() {
        return run().commands().size();
    }

    /** The run whose replay shows this step. */
    public Run run() {
        return Run.ofLines(setup, input);
    }

    /** The input in words that follow "Run it". A line that is not one plain word is in quotes. */
    public String whatToType() {
        String lines = input.stream()
                .map(line -> line.matches("\\S+") ? line : "\"" + line.replace("\t", "\\t") + "\"")
                .collect(Collectors.joining("  "));
        String end = rule.equals(Rule.END_OF_INPUT) ? "end the input (Ctrl+D, or on Windows Ctrl+Z and Enter)" : "";
        if (input.isEmpty()) {
            return end.isEmpty() ? "." : " and " + end + ".";
        }
        boolean isOneOverAndOver =
                input.size() > MAX_LISTED && Set.copyOf(input).size() == 1;
        return " and type:  " + (isOneOverAndOver ? input.get(0) + ", " + input.size() + " times" : lines)
                + (end.isEmpty() ? "" : "  and then " + end);
    }
}
