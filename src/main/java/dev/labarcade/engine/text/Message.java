package dev.labarcade.engine.text;

import java.util.Locale;

/** The name of something that a game prints. Its text is in the game's {@code messages.txt}. An enum implements this. */
public interface Message {

    String name();

    /** The constant of an enum of messages that has this key. */
    static <M extends Enum<M> & Message> M named(Class<M> messages, String key) {
        return Enum.valueOf(messages, Text.capitals(key).replace('-', '_'));
    }

    /** Its name in that file: {@code size-prompt} for {@code SIZE_PROMPT}. */
    default String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
