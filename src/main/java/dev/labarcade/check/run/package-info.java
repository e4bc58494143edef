/** Builds a student's program and runs it on cases, on the machine where the checker was started. */
@NullMarked
package dev.labarcade.check.run;

import org.jspecify.annotations.NullMarked;
