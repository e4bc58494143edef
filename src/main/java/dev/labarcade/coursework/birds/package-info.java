/** Defines the Birds in a Tree assignment, and the test cases and checks for a student's solution. */
@NullMarked
package dev.labarcade.coursework.birds;

import org.jspecify.annotations.NullMarked;
