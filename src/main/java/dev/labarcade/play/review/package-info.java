/** Reviews a finished game: what each move told the player, and which moves the hints would have suggested. */
@NullMarked
package dev.labarcade.play.review;

import org.jspecify.annotations.NullMarked;
