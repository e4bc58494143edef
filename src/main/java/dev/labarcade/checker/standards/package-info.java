/** Reads from a program's syntax trees whether it is written as its assignment asks. Only the checker's jar has this. */
@NullMarked
package dev.labarcade.checker.standards;

import org.jspecify.annotations.NullMarked;
