package dev.labarcade.check.grade;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * All that one student handed in.
 *
 * @param notes what the teacher should know about it
 */
record Submission(Student student, List<Upload> uploads, Set<String> notes) {

    /** One with nothing in it yet. */
    Submission(Student student) {
        this(student, new ArrayList<>(), new LinkedHashSet<>());
    }
}
