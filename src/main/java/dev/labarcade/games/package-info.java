/** The one list of the games. Each game has a package of its own below this one. */
@NullMarked
package dev.labarcade.games;

import org.jspecify.annotations.NullMarked;
