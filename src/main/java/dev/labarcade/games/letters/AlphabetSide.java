package dev.labarcade.games.letters;

import dev.labarcade.engine.text.Message;

/** Where the secret letter is, seen from a wrong guess. */
public enum AlphabetSide implements Message {
    BEFORE,
    AFTER;

    @Override
    public String key() {
        return "side." + Message.super.key();
    }
}
