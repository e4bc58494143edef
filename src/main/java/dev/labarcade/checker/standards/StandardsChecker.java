package dev.labarcade.checker.standards;

import dev.labarcade.checker.build.Language;
import dev.labarcade.checker.build.ProgramSources;
import dev.labarcade.checker.standards.CodingStandardResult.Place;
import dev.labarcade.checker.standards.CodingStandardResult.Status;
import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.TextUtils;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Checks a program's source code against the coding standards of its assignment. When the checker cannot be sure about
 * a standard, the result is unknown.
 */
public final class StandardsChecker {
    /** Matches the names of the files that Visual Studio generates for a new project. */
    private static final String GENERATED_FILE = "(?i)(stdafx|pch|targetver|framework)\\..*";

    private final List<SourceFile> files;
    private final boolean isFullyParsed;

    private StandardsChecker(List<SourceFile> files) {
        this.files = files;
        this.isFullyParsed = !files.isEmpty() && files.stream().noneMatch(SourceFile::hasErrors);
    }

    /**
     * Checks a program against each standard, and returns the results in the same order.
     *
     * @param sources the program's source files, or empty if the checker was given a program that is already built
     * @param choices the messages that the program printed in places where students may choose their own words. One
     *     standard checks that the student did not just copy the assignment's example message.
     */
    public static List<CodingStandardResult> of(
            List<CodingStandard> standards, Optional<ProgramSources> sources, Setup setup, List<String> choices) {
        boolean needsParsing = !standards.isEmpty() && sources.isPresent();
        StandardsChecker checker = new StandardsChecker(needsParsing ? parse(sources.get()) : List.of());
        return standards.stream()
                .map(standard -> checker.check(standard, setup, choices))
                .toList();
    }

    private CodingStandardResult check(CodingStandard standard, Setup setup, List<String> choices) {
        return switch (standard.kind()) {
            case NO_GLOBALS -> violations(standard, StandardsChecker::globalsIn);
            case SHORT_FUNCTIONS ->
                violations(standard, file -> new FunctionStandards(files, file).tooLong(standard.number()));
            case FUNCTION_COMMENTS -> violations(standard, file -> new FunctionStandards(files, file).withoutComment());
            case STANDARD_LIBRARIES -> libraries(standard);
            case FUNCTIONS -> functions(standard);
            case GRID -> grid(standard);
            case STRUCT -> struct(standard);
            case HEADER -> StarterCommentCheck.header(standard, files);
            case PSEUDOCODE -> StarterCommentCheck.pseudocode(standard, files);
            case OWN_WORDS -> ownWords(standard, setup, choices);
        };
    }

    /**
     * Parses the source files. Returns an empty list if the parser cannot be loaded, or if a file is nested too deeply.
     */
    private static List<SourceFile> parse(ProgramSources sources) {
        if (ParserLoader.problemWith(sources.language()).isPresent()) {
            return List.of();
        }
        LanguageSyntax syntax = ParserLoader.syntaxOf(sources.language());
        try {
            return sources.all().stream()
                    .filter(Language::isSource)
                    .filter(file -> !String.valueOf(file.getFileName()).matches(GENERATED_FILE))
                    .map(file -> SourceFile.parse(file.toString().replace('\\', '/'), sources.text(file), syntax))
                    .toList();
        } catch (StackOverflowError | RuntimeException unreadable) {
            return List.of();
        }
    }

    private CodingStandardResult violations(
            CodingStandard standard, Function<SourceFile, Stream<Place>> findViolations) {
        List<Place> places = files.stream().flatMap(findViolations).toList();
        if (!places.isEmpty()) {
            return new CodingStandardResult(standard, Status.UNMET, places);
        }
        return new CodingStandardResult(standard, isFullyParsed ? Status.MET : Status.UNKNOWN, List.of());
    }

    private static Stream<Place> globalsIn(SourceFile file) {
        return file.syntax()
                .globals(file.root())
                .filter(file::isReliable)
                .map(name -> file.place(name, name.text() + " is a global variable."));
    }

    /**
     * Returns the result for a standard that requires the program to contain something, such as a struct.
     *
     * @param found the line that certainly meets the standard, if there is such a line
     * @param possible the line that may meet the standard, if there is such a line
     */
    private CodingStandardResult presence(
            CodingStandard standard, Optional<Place> found, Optional<Place> possible, String messageIfAbsent) {
        if (found.isPresent()) {
            return new CodingStandardResult(standard, Status.MET, List.of(found.get()));
        }
        if (possible.isPresent()) {
            return new CodingStandardResult(standard, Status.UNKNOWN, List.of(possible.get()));
        }
        return absence(standard, messageIfAbsent);
    }

    /**
     * Returns the result for a required construct, such as a struct, that was not found. The status is UNMET if the
     * whole source was parsed. Otherwise it is UNKNOWN, because the construct may be in a part that has a syntax error.
     */
    private CodingStandardResult absence(CodingStandard standard, String message) {
        if (!isFullyParsed) {
            return new CodingStandardResult(standard, Status.UNKNOWN, List.of());
        }
        return new CodingStandardResult(
                standard, Status.UNMET, List.of(new Place(files.get(0).name(), 1, message)));
    }

    private CodingStandardResult functions(CodingStandard standard) {
        int count = files.stream()
                .mapToInt(file -> new FunctionStandards(files, file).countBesideMain())
                .sum();
        if (count >= standard.number()) {
            return new CodingStandardResult(standard, Status.MET, List.of());
        }
        return absence(
                standard,
                "It has " + TextUtils.count(count, "function", "functions") + " beside main; it needs "
                        + standard.number() + ".");
    }

    private CodingStandardResult grid(CodingStandard standard) {
        DataStructureStandards data = new DataStructureStandards(files);
        return presence(standard, data.grid(), data.possibleGrid(), "It has no two-dimensional array.");
    }

    private CodingStandardResult struct(CodingStandard standard) {
        DataStructureStandards data = new DataStructureStandards(files);
        return presence(
                standard,
                data.struct(),
                data.possibleStruct(),
                "It defines and uses no struct, class or record with two numbers or characters.");
    }

    /**
     * Checks that the program uses only the standard library. GCC's bits/stdc++.h gives the status UNKNOWN, because it
     * is a borderline case: the header is not standard, but everything that it includes is.
     */
    private CodingStandardResult libraries(CodingStandard standard) {
        Set<String> ownNames = ownModuleNames();
        CodingStandardResult result = violations(standard, file -> librariesUsedBy(file, ownNames));
        boolean includesGccHeader = files.stream()
                .flatMap(file -> file.syntax().imports(file.root()))
                .anyMatch(StandardsChecker::isGccHeader);
        if (includesGccHeader && result.status() == Status.MET) {
            return new CodingStandardResult(standard, Status.UNKNOWN, List.of());
        }
        return result;
    }

    /** Returns the names of the program's own files, folders and Java packages, in capitals. */
    private Set<String> ownModuleNames() {
        List<String> names = new ArrayList<>();
        for (SourceFile file : files) {
            names.addAll(List.of(file.name().replaceFirst("\\.\\w+$", "").split("/")));
            file.root()
                    .find("package_declaration")
                    .flatMap(declaration -> declaration.find("identifier"))
                    .forEach(part -> names.add(part.text()));
        }
        return names.stream().map(TextUtils::capitals).collect(Collectors.toSet());
    }

    private static Stream<Place> librariesUsedBy(SourceFile file, Set<String> ownNames) {
        return file.syntax()
                .imports(file.root())
                .filter(name -> !ownNames.contains(TextUtils.capitals(moduleNameOf(name.text()))) && !isGccHeader(name))
                .map(name -> file.place(name, name.text() + " is not part of the language's own library."));
    }

    private static boolean isGccHeader(SyntaxNode imported) {
        return imported.text().contains("bits/stdc++");
    }

    /**
     * Reduces an import to a name that can be compared with the student's own file and folder names. A C include of
     * "lib/tree.h" gives the file name "tree". A Python import of "shapes.circle" gives the top-level package "shapes".
     */
    private static String moduleNameOf(String imported) {
        return imported.replaceAll("[<>\"]|.*[/\\\\]", "").replaceFirst("\\..*", "");
    }

    /**
     * Some assignments give an example message, and ask students to make up their own. Checks that the program printed
     * at least one message that does not copy the example.
     *
     * @param choices the messages that the program printed where the student's own words were expected
     */
    private static CodingStandardResult ownWords(CodingStandard standard, Setup setup, List<String> choices) {
        if (choices.isEmpty()) {
            return new CodingStandardResult(standard, Status.UNKNOWN, List.of());
        }
        String messageKey = standard.words().get(0);
        List<String> examples = Stream.of(setup.wording(), setup.game().wording())
                .map(wording -> normalize(wording.find(messageKey).orElseThrow().text()))
                .filter(example -> !example.isEmpty())
                .toList();
        for (String choice : choices) {
            if (examples.stream().noneMatch(normalize(choice)::contains)) {
                return new CodingStandardResult(standard, Status.MET, List.of());
            }
        }
        Place copied = new Place("", 0, "The program prints the assignment's example: " + choices.get(0));
        return new CodingStandardResult(standard, Status.UNMET, List.of(copied));
    }

    /**
     * Reduces a message to its lower-case letters, for comparison. A prefix such as "Bird: ", "a " or "an " is dropped.
     */
    private static String normalize(String text) {
        return text.toLowerCase(Locale.ROOT).replaceFirst("^(\\w+: |an? )", "").replaceAll("\\P{L}", "");
    }
}
