package dev.labarcade.coursework.checks;

import java.util.function.Supplier;

/**
 * A step in which a program was seen to break a rule.
 *
 * @param words says what is wrong, in words that follow "After n, ". It is read after all the rules have been checked, so
 *     that a line which it quotes has all of its values corrected.
 */
public record RuleViolation(Check check, ObservedStep step, Supplier<String> words) {
    public enum Kind {
        /** The program took the command for something else, or did not get through it. */
        MISREAD,
        /** A message is missing, or has a wrong value. */
        MESSAGE,
        /** The program printed a line that the checker cannot read. */
        UNREAD,
        OTHER
    }

    /**
     * One of the things that a rule asks for.
     *
     * @param name is the same wherever this thing is tested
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
