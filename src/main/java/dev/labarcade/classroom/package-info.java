/** Running the games for a class: the teacher, classes, students' seats, the table and its export. */
@NullMarked
package dev.labarcade.classroom;

import org.jspecify.annotations.NullMarked;
