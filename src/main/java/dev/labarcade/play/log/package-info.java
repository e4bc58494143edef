/** Runs as they are stored: each has a head, and a log of entries. */
@NullMarked
package dev.labarcade.play.log;

import org.jspecify.annotations.NullMarked;
