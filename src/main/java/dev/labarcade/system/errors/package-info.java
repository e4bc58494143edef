/** The answer to every request that is refused or fails. */
@NullMarked
package dev.labarcade.system.errors;

import org.jspecify.annotations.NullMarked;
