package dev.labarcade.games.letters;

import dev.labarcade.engine.text.Message;

/** The messages that the game prints. Their text is in the game's {@code messages.txt}. */
public enum LettersMessage implements Message {
    TITLE,
    GREETING,
    ROUND,
    PICKED,
    GUESS_PROMPT,
    WRONG,
    DIGIT,
    SYMBOL,
    TOO_LONG,
    RIGHT,
    RIGHT_AT_ONCE,
    INSULT,
    AGAIN_PROMPT,
    YES_OR_NO,
    FAREWELL,
    FAREWELL_AFTER_ONE
}
