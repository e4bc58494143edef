/**
 * Holds the pages that help a student to write a game: assignments, replays, and the page that checks pasted output.
 */
@NullMarked
package dev.labarcade.study;

import org.jspecify.annotations.NullMarked;
