/** Defines the assignment for The Troll's Treasure, and the test cases and checks for a student's solution. */
@NullMarked
package dev.labarcade.coursework.hunt;

import org.jspecify.annotations.NullMarked;
