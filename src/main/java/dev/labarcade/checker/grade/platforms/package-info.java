/** Parses the file names in each learning platform's download, and chooses the names for uploaded feedback files. */
@NullMarked
package dev.labarcade.checker.grade.platforms;

import org.jspecify.annotations.NullMarked;
