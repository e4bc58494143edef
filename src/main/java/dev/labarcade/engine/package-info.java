/**
 * Defines what all games share: the interface for their rules, the dice, options, runs and transcripts.
 *
 * <p>The code in this package has no side effects. The same seed, options and commands always give the same game.
 */
@NullMarked
package dev.labarcade.engine;

import org.jspecify.annotations.NullMarked;
