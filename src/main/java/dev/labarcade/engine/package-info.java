/**
 * What a game is: its rules, dice, options and screen, and the run and transcript that follow from them.
 *
 * <p>Everything here is pure. The same seed, options and commands always give the same game.
 */
@NullMarked
package dev.labarcade.engine;

import org.jspecify.annotations.NullMarked;
