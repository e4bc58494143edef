/** Works with past runs: finds each player's best scores, and deletes runs that have expired. */
@NullMarked
package dev.labarcade.play.history;

import org.jspecify.annotations.NullMarked;
