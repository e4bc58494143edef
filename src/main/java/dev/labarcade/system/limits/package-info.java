/**
 * Rate limits and concurrency limits. Each feature creates its own rate limits, so that a client who reaches one limit
 * can still use the other features.
 */
@NullMarked
package dev.labarcade.system.limits;

import org.jspecify.annotations.NullMarked;
