package dev.labarcade.engine;

import java.util.function.Supplier;

/** A look at the game part-way through a command, for the step view. */
public record Note(String caption, Supplier<Board> picture) {}
