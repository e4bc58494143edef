/** Looks back on a finished game: what each move told the player, and how the hints would have played it. */
@NullMarked
package dev.labarcade.play.review;

import org.jspecify.annotations.NullMarked;
