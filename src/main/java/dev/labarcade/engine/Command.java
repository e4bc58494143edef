package dev.labarcade.engine;

import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.TextUtils;
import java.util.Optional;

/**
 * One line of the player's input. The line is never blank, and has no white space at its ends.
 *
 * @param text the line, in the upper or lower case that the player typed
 */
public record Command(String text) {

    public static final int MAX_LENGTH = 40;

    /**
     * Returns the command on a line of input, or empty if the line is blank.
     *
     * @throws BadInputException if the line is too long or contains a control character other than a tab
     */
    public static Optional<Command> parse(String line) {
        String text = TextUtils.tidy(line);
        if (text.chars().anyMatch(c -> Character.isISOControl(c) && c != '\t')) {
            throw new BadInputException("A command is one line of text, with no control characters but tab.");
        }
        if (TextUtils.length(text) > MAX_LENGTH) {
            throw new BadInputException("A command has at most " + MAX_LENGTH + " characters, and this one has "
                    + TextUtils.length(text) + ".");
        }
        return text.isEmpty() ? Optional.empty() : Optional.of(new Command(text));
    }

    /** Returns the command's text with a to z changed to capitals, so that a game can match it in either case. */
    public String capitals() {
        return TextUtils.capitals(text);
    }

    public int length() {
        return TextUtils.length(text);
    }
}
