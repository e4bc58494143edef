/** From a program's output to findings. Nothing here runs a program, so the site can use it too. */
@NullMarked
package dev.labarcade.judge;

import org.jspecify.annotations.NullMarked;
