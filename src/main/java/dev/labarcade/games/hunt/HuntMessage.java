package dev.labarcade.games.hunt;

import dev.labarcade.engine.text.Message;

/** The messages that the game prints. Their text is in the game's {@code messages.txt}. */
public enum HuntMessage implements Message {
    TITLE,
    STORY,
    SIZE_PROMPT,
    BAD_SIZE,
    DIG_PROMPT,
    OFF_THE_FIELD,
    MISS,
    HIT,
    TREASURES_LEFT,
    WON,
    WON_AT_ONCE,
    ALREADY_DUG,
    FAREWELL
}
