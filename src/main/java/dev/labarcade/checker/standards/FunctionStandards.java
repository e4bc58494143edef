package dev.labarcade.checker.standards;

import dev.labarcade.checker.standards.StandardResult.Place;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The standards that each function of one file must meet. */
record FunctionStandards(List<SourceFile> program, SourceFile file) {
    /** A lambda inside a function is part of that function's length. */
    Stream<Place> tooLong(int limit) {
        List<LanguageSyntax.Function> functions = definitions().toList();
        return functions.stream()
                .filter(function -> lengthOf(function) > limit)
                .filter(function -> function.isNamed()
                        || functions.stream()
                                .noneMatch(outer -> outer.isNamed()
                                        && outer.node().line <= function.node().line
                                        && outer.node().lastLine >= function.node().lastLine))
                .map(function -> file.place(
                        function.node(),
                        function.name() + " has " + lengthOf(function) + " lines; the limit is " + limit + "."));
    }

    /** The lines of its body, without the braces around that and without a docstring. */
    private long lengthOf(LanguageSyntax.Function function) {
        SyntaxNode body = function.body().orElseThrow();
        return body.children.stream()
                .filter(part ->
                        !part.is("{", "}") && !file.syntax().docstring(body).equals(Optional.of(part)))
                .flatMap(part -> SourceFile.codeLinesOf(part).stream())
                .distinct()
                .count();
    }

    Stream<Place> withoutComment() {
        Set<String> commentedPrototypes = program.stream()
                .flatMap(other -> other.syntax()
                        .functions(other.root())
                        .filter(function -> function.body().isEmpty() && hasComment(other, function)))
                .map(LanguageSyntax.Function::name)
                .collect(Collectors.toSet());
        return definitions()
                .filter(function -> function.isNamed()
                        && !hasComment(file, function)
                        && !commentedPrototypes.contains(function.name()))
                .map(function -> file.place(function.node(), function.name() + " has no comment."));
    }

    /** Above it, beside its first line, or before its first statement. The file's opening comment is not its own, unless it touches it. */
    private static boolean hasComment(SourceFile file, LanguageSyntax.Function function) {
        int first = function.node().line;
        Predicate<Integer> isOnlyComment =
                line -> file.commentLines().contains(line) && !file.codeLines().contains(line);
        boolean isAbove = isOnlyComment.test(first - 1)
                || (isOnlyComment.test(first - 2)
                        && !file.codeLines().contains(first - 1)
                        && file.codeLines().stream().anyMatch(line -> line < first));
        int firstStatement = function.body().stream()
                .flatMap(body -> body.children.stream())
                .filter(part -> !part.isComment() && !part.is("{"))
                .mapToInt(part -> part.line)
                .min()
                .orElse(first);
        return isAbove
                || IntStream.range(first, Math.max(firstStatement, first + 1)).anyMatch(file.commentLines()::contains)
                || function.body().flatMap(file.syntax()::docstring).isPresent();
    }

    private Stream<LanguageSyntax.Function> definitions() {
        return file.syntax()
                .functions(file.root())
                .filter(function -> function.body().isPresent() && file.isSure(function.node()));
    }
}
