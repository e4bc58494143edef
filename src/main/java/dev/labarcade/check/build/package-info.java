/** From the files that a student hands in to the command that starts their program. */
@NullMarked
package dev.labarcade.check.build;

import org.jspecify.annotations.NullMarked;
