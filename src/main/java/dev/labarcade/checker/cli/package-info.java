/** The command line of arcade-check.jar. */
@NullMarked
package dev.labarcade.checker.cli;

import org.jspecify.annotations.NullMarked;
