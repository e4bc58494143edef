/**
 * Reads and writes the results folder of {@code grade}. The folder holds grades.csv, which the teacher edits, and the
 * records that distinguish the teacher's edits from the checker's results.
 */
@NullMarked
package dev.labarcade.checker.grade.folder;

import org.jspecify.annotations.NullMarked;
