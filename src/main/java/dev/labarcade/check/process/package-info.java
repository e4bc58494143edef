/** Starts, watches and confines other people's programs. */
@NullMarked
package dev.labarcade.check.process;

import org.jspecify.annotations.NullMarked;
