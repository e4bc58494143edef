/** Runs that lie in the past: best scores, the scores of earlier releases' runs, and deleting old ones. */
@NullMarked
package dev.labarcade.play.history;

import org.jspecify.annotations.NullMarked;
