package dev.labarcade.engine.text;

import java.util.Objects;

/**
 * Thrown when a user's input is invalid. The message is shown to the user, and says what is wrong and what is allowed.
 */
public final class BadInputException extends RuntimeException {

    public BadInputException(String message) {
        super(message);
    }

    /** Creates the exception for a field that has an invalid value. {@code allowed} describes the valid values. */
    public static BadInputException of(String name, String value, String allowed) {
        return new BadInputException(name + " must be " + allowed + ", not \"" + TextUtils.excerpt(value) + "\".");
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
