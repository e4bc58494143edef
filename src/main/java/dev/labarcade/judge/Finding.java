package dev.labarcade.judge;

import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Command;
import dev.labarcade.engine.Run;
import dev.labarcade.engine.Setup;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A rule that a program breaks, and how to see that.
 *
 * @param words says what is wrong. Lines after the first give advice.
 * @param errors what the compiler or the crashing program said. It may quote the source, so it is never sent to a class.
 * @param expected what the step should have printed; empty if that is not known, or is nothing
 * @param got what the step printed
 */
public record Finding(Kind kind, Rule rule, String words, String errors, Place place, String expected, String got) {
    private static final int MAX_LISTED = 40;
    private static final Pattern CONTROL_CHARACTER = Pattern.compile("[\\p{Cc}&&[^\\t]]");
    private static final Pattern TOO_LONG = Pattern.compile("(?s)^(.{" + Command.MAX_LENGTH + "}).+");

    public enum Kind {
        /** The program does not compile. */
        BUILD,
        /** The program died, or ended with an error. */
        CRASH,
        /** The program hung, or printed without end. */
        NO_STOP,
        RULE,
        /** Only the random numbers differ. */
        DICE,
        /** Only the wording or the spacing differs. */
        TEXT;

        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /**
     * Where a finding shows.
     *
     * @param setup what the program was started with
     * @param hasSeed false if the setup's seed only stands in for a seed that is not known
     * @param input the lines up to the step where it shows
     * @param later lines that were sent after those, and that the program may have read before it printed the step
     */
    public record Place(Setup setup, boolean hasSeed, List<String> input, List<String> later) {}

    /** Cuts each line down to what our game takes. A pasted line may be too long, or hold control characters. */
    static List<String> playable(List<String> lines) {
        return lines.stream()
                .map(line -> CONTROL_CHARACTER.matcher(line).replaceAll("?"))
                .map(line -> Normalizer.normalize(line, Normalizer.Form.NFC))
                .map(line -> TOO_LONG.matcher(line).replaceFirst("$1"))
                .toList();
    }

    /** Returns this finding with one more line of advice. */
    public Finding saying(String advice) {
        return new Finding(kind, rule, words + "\n" + advice, errors, place, expected, got);
    }

    public Finding withoutSource() {
        return new Finding(kind, rule, words, "", place, expected, got);
    }

    public Finding withGot(String printed) {
        return new Finding(kind, rule, words, errors, place, expected, printed);
    }

    /** Returns this finding with only the first few of the lines that were sent after its step. */
    public Finding withLaterLines(int count) {
        Place shorter = new Place(place.setup, place.hasSeed, place.input, place.later.subList(0, count));
        return new Finding(kind, rule, words, errors, shorter, expected, got);
    }

    public String message() {
        return errors.isEmpty() ? words : words + "\n" + errors;
    }

    /** Returns the message's first line. */
    public String headline() {
        return words.lines().findFirst().orElse("");
    }

    public boolean isTrouble() {
        return kind == Kind.CRASH || kind == Kind.NO_STOP;
    }

    /** Without the seed, our replay would show other dice. */
    public boolean hasReplay() {
        return place.hasSeed || !place.setup.usesSeed();
    }

    public Setup setup() {
        return place.setup;
    }

    /** Returns every line that must be typed to see the finding. */
    public List<String> input() {
        return Stream.concat(place.input.stream(), place.later.stream()).toList();
    }

    /** Returns the number of the step, which is 0 for the opening. */
    public int step() {
        return run().commands().size();
    }

    /** Returns the run whose replay ends with this step. */
    public Run run() {
        return Run.ofLines(place.setup, place.input);
    }

    /** Returns the input in words that follow "Run it". A line that is not one plain word is in quotes. */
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
