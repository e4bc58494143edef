/** Guess My Letter, a game in which the player looks for the letter that a very polite AI has picked. */
@NullMarked
package dev.labarcade.games.letters;

import org.jspecify.annotations.NullMarked;
