/** The puzzles of the day, each player's results for them, and the pages that show those. */
@NullMarked
package dev.labarcade.play.puzzle;

import org.jspecify.annotations.NullMarked;
