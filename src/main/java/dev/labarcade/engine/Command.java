package dev.labarcade.engine;

import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Text;
import java.util.Optional;

/**
 * One line of input, tidied and not blank.
 *
 * @param text in the case typed
 */
public record Command(String text) {

    public static final int MAX_LENGTH = 40;

    /**
     * The command on a line, or empty for a blank line.
     *
     * @throws BadInput if the line is too long or holds a control character
     */
    public static Optional<Command> parse(String line) {
        String text = Text.tidy(line);
        if (text.chars().anyMatch(c -> Character.isISOControl(c) && c != '\t')) {
            throw new BadInput("A command is one line of text, with no control characters but tab.");
        }
        if (Text.length(text) > MAX_LENGTH) {
            throw new BadInput(
                    "A command has at most " + MAX_LENGTH + " characters, and this one has " + Text.length(text) + ".");
        }
        return text.isEmpty() ? Optional.empty() : Optional.of(new Command(text));
    }

    /** The text with a to z as capitals, for matching in either case. */
    public String capitals() {
        return Text.capitals(text);
    }

    public int length() {
        return Text.length(text);
    }
}
