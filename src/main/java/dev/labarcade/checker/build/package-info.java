/** Finds the program among a student's files, builds it, and provides the command that starts it. */
@NullMarked
package dev.labarcade.checker.build;

import org.jspecify.annotations.NullMarked;
