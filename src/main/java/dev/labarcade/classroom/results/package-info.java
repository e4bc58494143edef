/** Records students' results, and presents them as the live table, the grid of all activities and the CSV files. */
@NullMarked
package dev.labarcade.classroom.results;

import org.jspecify.annotations.NullMarked;
