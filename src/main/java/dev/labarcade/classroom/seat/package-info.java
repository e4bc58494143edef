/** Stores classes and each student's place (seat) in a class. Lets students join, rejoin and leave a class. */
@NullMarked
package dev.labarcade.classroom.seat;

import org.jspecify.annotations.NullMarked;
