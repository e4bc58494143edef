package dev.labarcade.check.judge;

import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * A rule that a program breaks, and how to see that.
 *
 * @param setup what the program was started with
 * @param input the lines up to the step where it shows
 * @param expected what that step prints in our game
 * @param got what the program printed for it
 */
public record Finding(
        Kind kind, Rule rule, String message, Setup setup, List<String> input, int step, String expected, String got) {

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

    /** The same evidence, held against another rule. */
    Finding as(Kind otherKind, Rule otherRule) {
        return new Finding(otherKind, otherRule, message, setup, input, step, expected, got);
    }

    /** The same with one more paragraph, such as the usual cause. */
    public Finding saying(String more) {
        return new Finding(kind, rule, message + "\n" + more, setup, input, step, expected, got);
    }

    /** A compiler's errors and a crash's last words quote the program, and stand on the lines after the first. */
    public Finding withoutSource() {
        String firstLine = message.lines().findFirst().orElse("").replaceFirst("( Its last words)?:$", "");
        return kind == Kind.BUILD || message.contains(" Its last words:")
                ? new Finding(kind, rule, firstLine, setup, input, step, expected, got)
                : this;
    }

    public boolean isLike(Finding other) {
        return kind == other.kind && rule.equals(other.rule);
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
        return " and type:  " + lines + (end.isEmpty() ? "" : "  and then " + end);
    }
}
