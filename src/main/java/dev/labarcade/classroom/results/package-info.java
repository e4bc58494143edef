/** How far a class's students have got: its table and its export. */
@NullMarked
package dev.labarcade.classroom.results;

import org.jspecify.annotations.NullMarked;
