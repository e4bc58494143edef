/**
 * Records students' results. Presents the results as a table that updates live, as a grid that covers all of a class's
 * activities, and as CSV files.
 */
@NullMarked
package dev.labarcade.classroom.results;

import org.jspecify.annotations.NullMarked;
