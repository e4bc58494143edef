package dev.labarcade.coursework.checks;

/**
 * Describes one behaviour that a student's program must have.
 *
 * @param id the rule's identifier. Never change an identifier, because saved marks and the {@code --skip} option use
 *     it.
 * @param toTry tells a student what to type to see whether their program obeys the rule
 */
public record Rule(String id, String title, String toTry) {
    public static final Rule INPUT = new Rule(
            "input",
            "Capitals, padding, blank lines, longer words and several words on a line are read as the page says.",
            "A paste cannot show this. Try a capital and a blank line yourself.");
    public static final Rule END_OF_INPUT = new Rule(
            "end-of-input",
            "When its input runs out, the program ends with no error and no further message.",
            "A paste cannot show this. Press Ctrl+D, or on Windows Ctrl+Z and Enter.");
    public static final Rule DICE = new Rule(
            "dice",
            "What is left to chance comes out as the seed says.",
            "Start it with seed=7, and copy that line too.");
    public static final Rule TEXT =
            new Rule("text", "Every character is as the page says.", "Copy all that it prints.");

    /**
     * Returns whether this rule can be judged from output that a student has pasted. {@link #INPUT} and
     * {@link #END_OF_INPUT} can be tested only by running the program.
     */
    public boolean showsInAPaste() {
        return !equals(INPUT) && !equals(END_OF_INPUT);
    }
}
