/** Provides the daily puzzles, stores each player's results, and serves the pages that show the results. */
@NullMarked
package dev.labarcade.play.puzzle;

import org.jspecify.annotations.NullMarked;
