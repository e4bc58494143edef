/** What a game tells the checker: its rules, the cases that try them, and which rule a difference breaks. */
@NullMarked
package dev.labarcade.coursework.checks;

import org.jspecify.annotations.NullMarked;
