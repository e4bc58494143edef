/** Rate limits. Each feature makes its own budgets, so that using up one never touches another. */
@NullMarked
package dev.labarcade.system.limits;

import org.jspecify.annotations.NullMarked;
