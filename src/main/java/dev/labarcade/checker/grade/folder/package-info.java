/** Keeps the folder of a marking: the teacher's grades.csv, and the records that tell their edits from the checker's results. */
@NullMarked
package dev.labarcade.checker.grade.folder;

import org.jspecify.annotations.NullMarked;
