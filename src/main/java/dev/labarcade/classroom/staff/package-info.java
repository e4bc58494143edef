/** Manages the keys of teachers and their colleagues, and their sign-ins. */
@NullMarked
package dev.labarcade.classroom.staff;

import org.jspecify.annotations.NullMarked;
