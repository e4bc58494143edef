/** Describes each game as a programming assignment, with its example runs, coding standards and marking weights. */
@NullMarked
package dev.labarcade.coursework;

import org.jspecify.annotations.NullMarked;
