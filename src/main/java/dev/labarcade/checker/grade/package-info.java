/**
 * Splits the download of a class into one submission for each student, checks each submission, and calculates marks.
 */
@NullMarked
package dev.labarcade.checker.grade;

import org.jspecify.annotations.NullMarked;
