/** Starts students' programs and compilers as processes, monitors them, and confines them in a sandbox. */
@NullMarked
package dev.labarcade.checker.process;

import org.jspecify.annotations.NullMarked;
