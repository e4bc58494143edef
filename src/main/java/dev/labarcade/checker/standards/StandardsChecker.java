package dev.labarcade.checker.standards;

import dev.labarcade.checker.build.Language;
import dev.labarcade.checker.build.ProgramSources;
import dev.labarcade.checker.standards.StandardResult.Place;
import dev.labarcade.checker.standards.StandardResult.Status;
import dev.labarcade.coursework.CodingStandard;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tests a program against its assignment's standards. Where it cannot be sure, it says that it does not know. */
public final class StandardsChecker {
    private final List<SourceFile> files;
    private final boolean parses;

    private StandardsChecker(List<SourceFile> files) {
        this.files = files;
        this.parses = !files.isEmpty() && files.stream().noneMatch(SourceFile::hasErrors);
    }

    /**
     * How a program stands with each standard.
     *
     * @param sources absent for a program that is built already
     * @param choices what it printed where the assignment leaves the words to the student
     */
    public static List<StandardResult> of(
            List<CodingStandard> standards, Optional<ProgramSources> sources, Setup setup, List<String> choices) {
        StandardsChecker source = new StandardsChecker(
                standards.isEmpty()
                        ? List.of()
                        : sources.map(StandardsChecker::parse).orElse(List.of()));
        return standards.stream()
                .map(standard -> switch (standard.kind()) {
                    case NO_GLOBALS ->
                        source.breaches(
                                standard,
                                file -> file.syntax()
                                        .globals(file.root())
                                        .filter(file::isSure)
                                        .map(name -> file.place(name, name.text() + " is a global variable.")));
                    case SHORT_FUNCTIONS ->
                        source.breaches(
                                standard, file -> new FunctionStandards(source.files, file).tooLong(standard.number()));
                    case FUNCTION_COMMENTS ->
                        source.breaches(standard, file -> new FunctionStandards(source.files, file).withoutComment());
                    case STANDARD_LIBRARIES -> source.libraries(standard);
                    case FUNCTIONS -> source.functions(standard);
                    case GRID -> source.grid(standard);
                    case STRUCT -> source.struct(standard);
                    case HEADER -> OpeningComment.header(standard, source.files);
                    case PSEUDOCODE -> OpeningComment.pseudocode(standard, source.files);
                    case OWN_WORDS -> ownWords(standard, setup, choices);
                })
                .toList();
    }

    /** Returns no files if the parser cannot be loaded, or if a file is nested too deeply to read. */
    private static List<SourceFile> parse(ProgramSources sources) {
        if (Parsers.problemWith(sources.language()).isPresent()) {
            return List.of();
        }
        LanguageSyntax syntax = Parsers.syntaxOf(sources.language());
        try {
            return sources.all().stream()
                    .filter(file -> Language.isSource(file)
                            && !String.valueOf(file.getFileName()).matches("(?i)(stdafx|pch|targetver|framework)\\..*"))
                    .map(file -> SourceFile.parse(file.toString().replace('\\', '/'), sources.text(file), syntax))
                    .toList();
        } catch (StackOverflowError | RuntimeException unreadable) {
            return List.of();
        }
    }

    private StandardResult breaches(CodingStandard standard, Function<SourceFile, Stream<Place>> find) {
        List<Place> places = files.stream().flatMap(find).toList();
        return new StandardResult(
                standard, !places.isEmpty() ? Status.UNMET : parses ? Status.MET : Status.UNKNOWN, places);
    }

    /** Judges something that the program must have, and points at the line that has it or may have it. */
    private StandardResult presence(
            CodingStandard standard, Optional<Place> found, Optional<Place> possible, String otherwise) {
        if (found.isPresent()) {
            return new StandardResult(standard, Status.MET, List.of(found.get()));
        }
        if (possible.isPresent()) {
            return new StandardResult(standard, Status.UNKNOWN, List.of(possible.get()));
        }
        return absence(standard, otherwise);
    }

    /** Something that was not found may be in a part of the source that does not parse. */
    private StandardResult absence(CodingStandard standard, String message) {
        if (!parses) {
            return new StandardResult(standard, Status.UNKNOWN, List.of());
        }
        return new StandardResult(
                standard, Status.UNMET, List.of(new Place(files.get(0).name(), 1, message)));
    }

    private StandardResult functions(CodingStandard standard) {
        int count = (int) files.stream()
                .flatMap(file -> file.syntax()
                        .functions(file.root())
                        .filter(function -> function.isNamed()
                                && function.body().isPresent()
                                && !function.name().matches("(_t)?main")
                                && file.isSure(function.node())))
                .count();
        if (count >= standard.number()) {
            return new StandardResult(standard, Status.MET, List.of());
        }
        return absence(
                standard,
                "It has " + Text.count(count, "function", "functions") + " beside main; it needs " + standard.number()
                        + ".");
    }

    private StandardResult grid(CodingStandard standard) {
        DataStandards data = new DataStandards(files);
        return presence(standard, data.grid(), data.possibleGrid(), "It has no two-dimensional array.");
    }

    private StandardResult struct(CodingStandard standard) {
        DataStandards data = new DataStandards(files);
        return presence(
                standard,
                data.struct(),
                data.possibleStruct(),
                "It defines and uses no struct, class or record with two numbers or characters.");
    }

    /** GCC's header for the whole library is not standard itself, but brings in nothing else. */
    private StandardResult libraries(CodingStandard standard) {
        Set<String> own = files.stream()
                .flatMap(file -> Stream.concat(
                        Stream.of(file.name().replaceFirst("\\.\\w+$", "").split("/")),
                        file.root()
                                .find("package_declaration")
                                .flatMap(line -> line.find("identifier"))
                                .map(SyntaxNode::text)))
                .map(Text::capitals)
                .collect(Collectors.toSet());
        StandardResult standing = breaches(
                standard,
                file -> file.syntax()
                        .imports(file.root())
                        .filter(name -> !own.contains(Text.capitals(firstPartOf(name.text())))
                                && !name.text().contains("bits/stdc++"))
                        .map(name -> file.place(name, name.text() + " is not part of the language's own library.")));
        boolean hasAllOfGcc = files.stream()
                .anyMatch(file -> file.syntax()
                        .imports(file.root())
                        .anyMatch(name -> name.text().contains("bits/stdc++")));
        return hasAllOfGcc && standing.status() == Status.MET
                ? new StandardResult(standard, Status.UNKNOWN, List.of())
                : standing;
    }

    /** "tree" of {@code "lib/tree.h"}, and of {@code tree.art}. */
    private static String firstPartOf(String imported) {
        return imported.replaceAll("[<>\"]|.*[/\\\\]", "").replaceFirst("\\..*", "");
    }

    private static StandardResult ownWords(CodingStandard standard, Setup setup, List<String> choices) {
        List<String> ours = Stream.of(setup.wording(), setup.game().wording())
                .map(wording -> gistOf(
                        wording.find(standard.words().get(0)).orElseThrow().text()))
                .filter(gist -> !gist.isEmpty())
                .toList();
        if (choices.stream().allMatch(choice -> ours.stream().anyMatch(gistOf(choice)::contains))) {
            return new StandardResult(
                    standard,
                    choices.isEmpty() ? Status.UNKNOWN : Status.UNMET,
                    choices.stream()
                            .limit(1)
                            .map(choice -> new Place("", 0, "It prints ours: " + choice))
                            .toList());
        }
        return new StandardResult(standard, Status.MET, List.of());
    }

    /** Without the speaker, an article, and all but the letters. */
    private static String gistOf(String text) {
        return text.toLowerCase(Locale.ROOT).replaceFirst("^(\\w+: |an? )", "").replaceAll("\\P{L}", "");
    }
}
