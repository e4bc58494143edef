package dev.labarcade.engine;

import java.util.Optional;

/** Advice on the player's next command. The advice is computed only when one of the methods is called. */
@FunctionalInterface
public interface Hint {
    String text();

    /** Returns the command that the hint recommends, or empty if the hint gives only general advice. */
    default Optional<Command> command() {
        return Optional.empty();
    }
}
