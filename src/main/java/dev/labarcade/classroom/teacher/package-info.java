/** Serves the teacher's pages and handles their forms. */
@NullMarked
package dev.labarcade.classroom.teacher;

import org.jspecify.annotations.NullMarked;
