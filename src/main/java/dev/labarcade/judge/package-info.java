/**
 * Judges the output of a student's program against a game's rules. This package never runs a program, so both the web
 * site and the command-line checker can use it.
 */
@NullMarked
package dev.labarcade.judge;

import org.jspecify.annotations.NullMarked;
