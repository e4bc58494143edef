/** Defines the Guess My Letter assignment, and the test cases and checks for a student's solution. */
@NullMarked
package dev.labarcade.coursework.letters;

import org.jspecify.annotations.NullMarked;
