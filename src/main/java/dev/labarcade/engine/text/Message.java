package dev.labarcade.engine.text;

import java.util.Locale;

/**
 * Identifies a message that a game prints. Each game implements this interface with an enum, and keeps the text of the
 * messages in its {@code messages.txt}.
 */
public interface Message {

    String name();

    /** Returns the message's key in {@code messages.txt}, such as {@code size-prompt} for {@code SIZE_PROMPT}. */
    default String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
