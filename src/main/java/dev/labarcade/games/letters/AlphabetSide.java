package dev.labarcade.games.letters;

import dev.labarcade.engine.text.Message;

/** Says whether the secret letter comes before or after a wrong guess in the alphabet. */
public enum AlphabetSide implements Message {
    BEFORE,
    AFTER;

    @Override
    public String key() {
        return "side." + Message.super.key();
    }
}
