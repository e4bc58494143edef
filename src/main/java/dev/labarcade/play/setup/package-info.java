/** A setup as a request gives it: the game, the seed and options as typed, and a stored wording. */
@NullMarked
package dev.labarcade.play.setup;

import org.jspecify.annotations.NullMarked;
