/** The teacher's key, and the browsers that are signed in with it. */
@NullMarked
package dev.labarcade.classroom.staff;

import org.jspecify.annotations.NullMarked;
