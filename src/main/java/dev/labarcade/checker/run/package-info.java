/** Plays a program's games, and has them judged. */
@NullMarked
package dev.labarcade.checker.run;

import org.jspecify.annotations.NullMarked;
