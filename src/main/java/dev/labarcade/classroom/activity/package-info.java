/** What a class is set to play or to write, week by week. */
@NullMarked
package dev.labarcade.classroom.activity;

import org.jspecify.annotations.NullMarked;
