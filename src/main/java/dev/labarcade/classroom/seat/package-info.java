/** Classes, their activities and their seats, and the students' own pages. */
@NullMarked
package dev.labarcade.classroom.seat;

import org.jspecify.annotations.NullMarked;
