/** Plays each move exactly once, by applying it to the session's copy of the run and appending it to the stored log. */
@NullMarked
package dev.labarcade.play.move;

import org.jspecify.annotations.NullMarked;
