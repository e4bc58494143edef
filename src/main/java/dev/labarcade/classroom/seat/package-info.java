/** Stores classes and their students' seats, and lets students join, return and leave. */
@NullMarked
package dev.labarcade.classroom.seat;

import org.jspecify.annotations.NullMarked;
