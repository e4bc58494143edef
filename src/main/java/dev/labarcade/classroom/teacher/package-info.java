/** The teacher's pages and forms. */
@NullMarked
package dev.labarcade.classroom.teacher;

import org.jspecify.annotations.NullMarked;
