/** Plays each post exactly once, on the session's copy and the stored log. */
@NullMarked
package dev.labarcade.play.move;

import org.jspecify.annotations.NullMarked;
