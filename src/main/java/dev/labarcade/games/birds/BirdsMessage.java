package dev.labarcade.games.birds;

import dev.labarcade.engine.text.Message;

/** The messages that the game prints. Their text is in the game's {@code messages.txt}. */
public enum BirdsMessage implements Message {
    TITLE,
    MINUTES,
    PROMPT,
    REFUSAL,
    FAREWELL,
    EARLY_PROMPT,
    EARLY_REFUSAL
}
