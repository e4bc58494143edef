package dev.labarcade.checker.build;

import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.ClasspathResources;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A programming language that the checker can build. A file's language is recognised by its file name ending. */
public enum Language {
    CPP("C++", "cpp", "cc", "cxx", "c++"),
    C("C", "c"),
    JAVA("Java", "java"),
    PYTHON("Python", "py");

    private static final Set<String> STANDARD_HEADERS =
            Set.of(ClasspathResources.read("checker/c-headers.txt").strip().split("\\s+"));

    private final String title;

    /** The file extensions of this language, each surrounded by spaces, as in {@code " cpp cc cxx c++ "}. */
    private final String endings;

    Language(String title, String... endings) {
        this.title = title;
        this.endings = " " + String.join(" ", endings) + " ";
    }

    /** Returns the language of a source file, or empty for any other file, including a C or C++ header. */
    public static Optional<Language> of(Path file) {
        return Stream.of(values())
                .filter(language -> language.endings.contains(" " + endingOf(file) + " "))
                .findFirst();
    }

    /**
     * Returns the language that usually has the given file extension, such as "py".
     *
     * @throws BadInputException if no language has that extension
     */
    public static Language withEnding(String ending) {
        for (Language language : values()) {
            if (language.ending().equalsIgnoreCase(ending)) {
                return language;
            }
        }
        throw BadInputException.of("--language", ending, "c, cpp, java or py");
    }

    public String title() {
        return title;
    }

    /** Returns the usual ending of this language's files, without its dot. */
    public String ending() {
        return endings.strip().split(" ", -1)[0];
    }

    /** Returns whether the file is written in this language, judging by the file's name. */
    public boolean has(Path file) {
        return of(file).equals(Optional.of(this));
    }

    static boolean isCOrCpp(Path file) {
        return C.has(file) || CPP.has(file);
    }

    public static boolean isSource(Path file) {
        return of(file).isPresent() || isHeader(file);
    }

    /**
     * Returns whether a file name belongs to a source file or a header. Use this overload for a name from a zip, which
     * may contain characters that are illegal in a {@code Path} on this system.
     */
    public static boolean isSource(String name) {
        return name.contains(".") && isSource(Path.of(name.replaceAll("[^\\w.+]", "_")));
    }

    /** Returns whether the standard library of C or C++ has a header of this name. */
    public static boolean isStandardHeader(String name) {
        return STANDARD_HEADERS.contains(name);
    }

    /**
     * Returns whether a name differs by one letter from the name of a standard header, as studio.h does from stdio.h.
     * The two names must start with the same letter.
     */
    static boolean isMisspeltHeader(String name) {
        for (String header : STANDARD_HEADERS) {
            int samePrefix = StringUtils.getCommonPrefix(name, header).length();
            int sameSuffix = StringUtils.getCommonPrefix(StringUtils.reverse(name), StringUtils.reverse(header))
                    .length();
            boolean hasSimilarLength = Math.abs(name.length() - header.length()) <= 1;
            boolean sharesAllButOneLetter = samePrefix + sameSuffix >= Math.max(name.length(), header.length()) - 1;
            if (samePrefix > 0 && hasSimilarLength && sharesAllButOneLetter) {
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
