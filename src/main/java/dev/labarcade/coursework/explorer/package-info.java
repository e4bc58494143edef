/** Defines the Hidden Treasure Explorer assignment, and the test cases and checks for a student's solution. */
@NullMarked
package dev.labarcade.coursework.explorer;

import org.jspecify.annotations.NullMarked;
