/** Holds the list of games. Each game has its own subpackage. */
@NullMarked
package dev.labarcade.games;

import org.jspecify.annotations.NullMarked;
