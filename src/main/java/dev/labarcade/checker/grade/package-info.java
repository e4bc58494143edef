/**
 * Marks the work that a teacher has downloaded for a whole class. Splits the download into one submission for each
 * student, checks each submission, and calculates the marks.
 */
@NullMarked
package dev.labarcade.checker.grade;

import org.jspecify.annotations.NullMarked;
