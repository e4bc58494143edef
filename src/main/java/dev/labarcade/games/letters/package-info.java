/** Guess My Letter: find the letter that a very polite AI has picked. */
@NullMarked
package dev.labarcade.games.letters;

import org.jspecify.annotations.NullMarked;
