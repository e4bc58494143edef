/** What a seated student sees of their class. */
@NullMarked
package dev.labarcade.classroom.student;

import org.jspecify.annotations.NullMarked;
