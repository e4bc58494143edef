/** Reads a learning platform's sheet of marks, and fills it in for the upload. */
@NullMarked
package dev.labarcade.checker.grade.sheet;

import org.jspecify.annotations.NullMarked;
