/** Limits the size of requests, and sends an error response for every request that is refused or fails. */
@NullMarked
package dev.labarcade.system.errors;

import org.jspecify.annotations.NullMarked;
