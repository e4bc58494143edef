/** Hidden Treasure Explorer, a game in which the player walks around a small world to find five treasures. */
@NullMarked
package dev.labarcade.games.explorer;

import org.jspecify.annotations.NullMarked;
