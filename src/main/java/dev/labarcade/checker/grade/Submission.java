package dev.labarcade.checker.grade;

import dev.labarcade.checker.grade.platforms.Submitter;
import java.util.List;

/**
 * All that one student handed in.
 *
 * @param notes what the teacher should know about it
 * @param feedback the path under which their platform takes feedback back; empty if it does not
 */
record Submission(Submitter student, List<UploadedFile> uploads, List<String> notes, String feedback) {}
