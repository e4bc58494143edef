/** What a student works from: transcripts, replays with the step view, and the assignment pages. */
@NullMarked
package dev.labarcade.study;

import org.jspecify.annotations.NullMarked;
