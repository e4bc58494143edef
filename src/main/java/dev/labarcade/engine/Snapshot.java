package dev.labarcade.engine;

import dev.labarcade.engine.screen.Board;
import java.util.function.Supplier;

/** A picture of the game part-way through a step, for the replay. */
public record Snapshot(String caption, Supplier<Board> picture) {}
