/**
 * Playing: the menu, the play page, players and their runs.
 *
 * <p>A command works from the run in the HTTP session, and is answered only once it is in the move log. The log
 * rebuilds any session that is missing or behind.
 */
@NullMarked
package dev.labarcade.play;

import org.jspecify.annotations.NullMarked;
