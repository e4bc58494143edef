/** Runs a student's program on the test cases, and passes its output to the judge. */
@NullMarked
package dev.labarcade.checker.run;

import org.jspecify.annotations.NullMarked;
