/** Reads a learning platform's grade sheet, and fills in the marks so that the teacher can upload it. */
@NullMarked
package dev.labarcade.checker.grade.sheet;

import org.jspecify.annotations.NullMarked;
