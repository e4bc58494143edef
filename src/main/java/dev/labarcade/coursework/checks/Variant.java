package dev.labarcade.coursework.checks;

import dev.labarcade.engine.Game;

/** A way to judge an output that uses a freedom: the game that it then plays, and the output with our words for its own. */
public record Variant(Game<?> game, String output) {}
