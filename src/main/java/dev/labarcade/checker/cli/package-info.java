/** Contains the commands of arcade-check.jar, and formats what they print. */
@NullMarked
package dev.labarcade.checker.cli;

import org.jspecify.annotations.NullMarked;
