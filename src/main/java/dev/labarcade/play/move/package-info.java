/**
 * Applies players' moves. Each move is applied exactly once to the run (the game in progress) in the HTTP session, and
 * is appended to the run's log in the database.
 */
@NullMarked
package dev.labarcade.play.move;

import org.jspecify.annotations.NullMarked;
