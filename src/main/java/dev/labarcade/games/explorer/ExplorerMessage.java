package dev.labarcade.games.explorer;

import dev.labarcade.engine.text.Message;

/** The messages that the game prints. Their text is in the game's {@code messages.txt}. */
public enum ExplorerMessage implements Message {
    TITLE,
    PROMPT,
    EDGE,
    FOUND,
    FOUND_ALL,
    DISTANCE,
    REFUSAL,
    FAREWELL
}
