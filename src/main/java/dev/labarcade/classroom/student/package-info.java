/** Serves the pages and panels in which a student sees their class and its activities. */
@NullMarked
package dev.labarcade.classroom.student;

import org.jspecify.annotations.NullMarked;
