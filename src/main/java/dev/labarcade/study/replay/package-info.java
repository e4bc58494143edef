/** Serves step-by-step replays of runs, and their transcripts. */
@NullMarked
package dev.labarcade.study.replay;

import org.jspecify.annotations.NullMarked;
