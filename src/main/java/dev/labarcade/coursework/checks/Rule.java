package dev.labarcade.coursework.checks;

/**
 * A thing that a program must do.
 *
 * @param id never changes, since marks and {@code --skip} name it
 * @param isLocal whether a program that leaves this out, or prints a wrong value for it, can still get the rest right
 */
public record Rule(String id, String title, boolean isLocal) {

    public static final Rule INPUT =
            of("input", "Capitals, padding, blank lines and lines of several words are read as the page says.");
    public static final Rule END_OF_INPUT = of("end-of-input", "The program stops cleanly when its input runs out.");
    public static final Rule DICE = of("dice", "Its random numbers are the seed's.");
    public static final Rule TEXT = of("text", "Every character is as the page says.");

    public static Rule of(String id, String title) {
        return new Rule(id, title, false);
    }

    public static Rule local(String id, String title) {
        return new Rule(id, title, true);
    }
}
