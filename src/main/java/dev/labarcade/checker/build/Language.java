package dev.labarcade.checker.build;

import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Resources;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The languages that the checker builds, by the endings of their files. */
public enum Language {
    // Before C, since a C++ project may have a C file, and its compiler takes both.
    CPP("C++", "cpp", "cc", "cxx", "c++"),
    C("C", "c"),
    JAVA("Java", "java"),
    PYTHON("Python", "py");

    private static final Set<String> STANDARD_HEADERS =
            Set.of(Resources.read("checker/c-headers.txt").strip().split("\\s+"));

    private final String title;
    private final String endings;

    Language(String title, String... endings) {
        this.title = title;
        this.endings = " " + String.join(" ", endings) + " ";
    }

    public static Optional<Language> of(Path file) {
        return Stream.of(values())
                .filter(language -> language.endings.contains(" " + endingOf(file) + " "))
                .findFirst();
    }

    /**
     * Returns the language whose files have this ending.
     *
     * @throws BadInput if there is none
     */
    public static Language withEnding(String ending) {
        for (Language language : values()) {
            if (language.ending().equalsIgnoreCase(ending)) {
                return language;
            }
        }
        throw BadInput.of("--language", ending, "c, cpp, java or py");
    }

    public String title() {
        return title;
    }

    /** Returns the usual ending of this language's files, without its dot. */
    public String ending() {
        return endings.strip().split(" ", -1)[0];
    }

    public boolean has(Path file) {
        return of(file).equals(Optional.of(this));
    }

    static boolean isOfC(Path file) {
        return C.has(file) || CPP.has(file);
    }

    public static boolean isSource(Path file) {
        return of(file).isPresent() || isHeader(file);
    }

    /** Tests a name from a download, which may have characters that no path can have on this system. */
    public static boolean isSource(String name) {
        return name.contains(".") && isSource(Path.of(name.replaceAll("[^\\w.+]", "_")));
    }

    /** Returns whether C or C++ itself has a header of this name. */
    public static boolean isStandardHeader(String name) {
        return STANDARD_HEADERS.contains(name);
    }

    /** Returns whether a name is one letter away from a standard header's, as studio.h is. The first letter must agree. */
    static boolean isMisspeltHeader(String name) {
        for (String header : STANDARD_HEADERS) {
            int start = StringUtils.getCommonPrefix(name, header).length();
            int end = StringUtils.getCommonPrefix(StringUtils.reverse(name), StringUtils.reverse(header))
                    .length();
            if (start > 0
                    && start + end >= Math.max(name.length(), header.length()) - 1
                    && Math.abs(name.length() - header.length()) <= 1) {
                return !isStandardHeader(name);
            }
        }
        return false;
    }

    static boolean isHeader(Path file) {
        return Set.of("h", "hpp", "hh", "inc").contains(endingOf(file));
    }

    private static String endingOf(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }
}
