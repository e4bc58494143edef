package dev.labarcade.engine.text;

import java.util.Locale;

/** The name of something that a game prints. Its text is in the game's {@code messages.txt}. An enum implements this. */
public interface Message {

    String name();

    /** Its name in that file: {@code size-prompt} for {@code SIZE_PROMPT}. */
    default String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
