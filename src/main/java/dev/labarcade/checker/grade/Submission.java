package dev.labarcade.checker.grade;

import dev.labarcade.checker.grade.platforms.Submitter;
import java.util.List;

/**
 * All the files that one student handed in.
 *
 * @param notes remarks for the teacher, such as that the submission was late
 * @param feedbackPath the path that the learning platform expects for this student in feedback.zip, or an empty string
 *     if the platform accepts no feedback file
 */
public record Submission(Submitter student, List<UploadedFile> uploads, List<String> notes, String feedbackPath) {}
