/** From the files that a student hands in to the command that starts their program. */
@NullMarked
package dev.labarcade.checker.build;

import org.jspecify.annotations.NullMarked;
