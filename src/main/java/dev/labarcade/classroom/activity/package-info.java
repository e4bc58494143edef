/** Defines and stores activities, which are the games that a teacher sets for a class to play or to write. */
@NullMarked
package dev.labarcade.classroom.activity;

import org.jspecify.annotations.NullMarked;
