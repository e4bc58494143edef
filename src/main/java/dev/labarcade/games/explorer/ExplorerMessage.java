package dev.labarcade.games.explorer;

import dev.labarcade.engine.text.Message;

/** What the game prints. The text of each is in its {@code messages.txt}. */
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
