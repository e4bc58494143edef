package dev.labarcade.engine;

import java.util.Optional;

/** Advice that is worked out only when the player asks for it. */
@FunctionalInterface
public interface Hint {
    String text();

    /** Returns the command that the hint advises, if it names one. */
    default Optional<Command> command() {
        return Optional.empty();
    }
}
