package dev.labarcade.coursework.checks;

import java.util.function.Supplier;

/**
 * Records that a program broke a rule in one of its replies.
 *
 * @param words supplies the text that tells the student what went wrong, such as "the program does not end." The report
 *     puts a phrase such as "After q," in front of it. The text is built on demand because it may quote the expected
 *     line, which is known only after all the checks have run.
 */
public record RuleViolation(Check check, ObservedStep step, Supplier<String> words) {
    public enum Kind {
        /** The program misunderstood the command, or crashed or hung while handling it. */
        MISREAD,
        /** A message is missing, or has a wrong value. */
        MESSAGE,
        /** The program printed a line that the checker does not recognise. */
        UNRECOGNISED,
        OTHER
    }

    /**
     * Identifies one of the conditions that the checker tests for a rule.
     *
     * @param name a label for the condition, which stays the same each time the condition is tested
     */
    public record Check(Rule rule, String name, Kind kind) {}

    public static RuleViolation of(Rule rule, Kind kind, ObservedStep step, String words) {
        return new RuleViolation(new Check(rule, words, kind), step, () -> words);
    }

    public Rule rule() {
        return check.rule;
    }

    public Kind kind() {
        return check.kind;
    }
}
