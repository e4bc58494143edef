package dev.labarcade.engine;

/** Advice that is worked out only when the player asks for it. */
@FunctionalInterface
public interface Hint {
    String text();
}
