/** Starts, watches and confines other people's programs. */
@NullMarked
package dev.labarcade.checker.process;

import org.jspecify.annotations.NullMarked;
