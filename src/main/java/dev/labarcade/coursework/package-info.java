/** What a student must write: the assignment of a game, and its example runs. */
@NullMarked
package dev.labarcade.coursework;

import org.jspecify.annotations.NullMarked;
