/** The command line of arcade-check.jar. */
@NullMarked
package dev.labarcade.check.cli;

import org.jspecify.annotations.NullMarked;
