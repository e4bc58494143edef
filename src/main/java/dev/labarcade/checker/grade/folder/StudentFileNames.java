package dev.labarcade.checker.grade.folder;

import dev.labarcade.checker.grade.platforms.Submitter;
import dev.labarcade.engine.text.TextUtils;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/**
 * Derives file names from students' names. The file names are legal on every operating system, and unique even if case
 * is ignored.
 */
final class StudentFileNames {
    private static final int MAX_LENGTH = 60;

    private final Set<String> taken = new HashSet<>();

    void reserve(String name) {
        taken.add(name.toLowerCase(Locale.ROOT));
    }

    String reserveNameFor(Submitter student) {
        String name = student.name()
                .replaceAll("[^\\p{L}\\p{M}\\p{N} ',_-]|^-|^$", "_")
                .replaceFirst("(.{" + MAX_LENGTH + "}).+", "$1");
        if (student.hasSeparateId()) {
            name += "_" + TextUtils.excerpt(student.id()).replaceAll("\\W", "_");
        }
        String unique = name;
        for (int copy = 2; !taken.add(unique.toLowerCase(Locale.ROOT)); copy++) {
            unique = name + " (" + copy + ")";
        }
        return unique;
    }
}
