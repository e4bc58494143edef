/** How each learning platform names the files in its download, and the feedback that it takes back. */
@NullMarked
package dev.labarcade.checker.grade.platforms;

import org.jspecify.annotations.NullMarked;
