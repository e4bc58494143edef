/** Serves the assignment pages and their downloads. */
@NullMarked
package dev.labarcade.study.assignment;

import org.jspecify.annotations.NullMarked;
