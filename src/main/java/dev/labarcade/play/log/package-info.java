/** Stores runs. Each run has one row in the table {@code runs}, and a log of entries in the table {@code moves}. */
@NullMarked
package dev.labarcade.play.log;

import org.jspecify.annotations.NullMarked;
