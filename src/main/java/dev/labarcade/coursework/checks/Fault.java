package dev.labarcade.coursework.checks;

/**
 * A step in which a program was seen to break a rule.
 *
 * @param words what is wrong, to follow "After n, "
 * @param mended the step's text with this put right; empty if that is not known
 */
public record Fault(Check check, SeenStep step, String words, String mended) {
    /**
     * One of the things that a rule asks for.
     *
     * @param name the same wherever it is tested
     * @param isOfReading whether a failure means that the command was taken for something else
     */
    public record Check(Rule rule, String name, boolean isOfReading) {}

    public Rule rule() {
        return check.rule;
    }
}
