/**
 * Stores runs. A run is one play-through of a game by one player. Each run has a row in the table {@code runs}. The
 * player's commands, undos and hints make up the run's log, which is in the table {@code moves}.
 */
@NullMarked
package dev.labarcade.play.log;

import org.jspecify.annotations.NullMarked;
