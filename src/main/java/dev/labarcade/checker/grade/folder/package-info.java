/**
 * Reads and writes the results folder of the {@code grade} command. The folder holds grades.csv, which the teacher may
 * edit. It also holds a record of what the checker wrote, so that the teacher's edits can be detected.
 */
@NullMarked
package dev.labarcade.checker.grade.folder;

import org.jspecify.annotations.NullMarked;
