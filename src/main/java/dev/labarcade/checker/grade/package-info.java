/** Turns a class's download into one program for each student, and marks them. */
@NullMarked
package dev.labarcade.checker.grade;

import org.jspecify.annotations.NullMarked;
