/** The Troll's Treasure: find what is buried in a field from the distance of each miss. */
@NullMarked
package dev.labarcade.games.hunt;

import org.jspecify.annotations.NullMarked;
