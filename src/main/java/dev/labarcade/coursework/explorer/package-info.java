/** The game as a task: its examples, its cases, the reading of a program's output, and its rules. */
@NullMarked
package dev.labarcade.coursework.explorer;

import org.jspecify.annotations.NullMarked;
