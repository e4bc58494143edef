/**
 * Defines what all games share: the interface for their rules, the random number generator, their options, and the
 * record of a game being played.
 *
 * <p>The code in this package has no side effects. The same seed, options and commands always give the same game.
 */
@NullMarked
package dev.labarcade.engine;

import org.jspecify.annotations.NullMarked;
