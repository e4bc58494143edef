/** Replays with the step view, and transcripts. */
@NullMarked
package dev.labarcade.study.replay;

import org.jspecify.annotations.NullMarked;
