package dev.labarcade.engine;

import dev.labarcade.engine.screen.Board;
import java.util.function.Supplier;

/** A picture of the game part-way through handling one command. The replay page shows it with its caption. */
public record MidStepPicture(String caption, Supplier<Board> picture) {}
