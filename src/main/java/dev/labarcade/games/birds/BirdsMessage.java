package dev.labarcade.games.birds;

import dev.labarcade.engine.text.Message;

/** What the game prints. The text of each is in its {@code messages.txt}. */
public enum BirdsMessage implements Message {
    TITLE,
    MINUTES,
    PROMPT,
    REFUSAL,
    FAREWELL,
    EARLY_PROMPT,
    EARLY_REFUSAL
}
