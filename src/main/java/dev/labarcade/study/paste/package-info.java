/** Serves the page on which a student pastes their program's output to have it checked. */
@NullMarked
package dev.labarcade.study.paste;

import org.jspecify.annotations.NullMarked;
