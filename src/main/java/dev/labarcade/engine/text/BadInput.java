package dev.labarcade.engine.text;

import java.util.Objects;

/** Input that cannot be used. The message is for the player: it names the cause and what is allowed. */
public final class BadInput extends RuntimeException {

    public BadInput(String message) {
        super(message);
    }

    /** A wrong value for a named field. */
    public static BadInput of(String name, String value, String allowed) {
        return new BadInput(name + " must be " + allowed + ", not \"" + Text.excerpt(value) + "\".");
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
