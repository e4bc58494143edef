package dev.labarcade.checker.standards;

import dev.labarcade.checker.standards.CodingStandardResult.Place;
import dev.labarcade.checker.standards.LanguageSyntax.Function;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Checks one file against the coding standards for functions: how long each function is, whether it has a comment, and
 * how many functions there are.
 *
 * @param program all the files of the program. They are needed because a function's comment may be on its prototype in
 *     another file.
 */
record FunctionStandards(List<SourceFile> program, SourceFile file) {
    /**
     * Returns the functions that have more lines than the limit. A lambda inside a named function is not reported
     * separately, because its lines count towards that function's length.
     */
    Stream<Place> tooLong(int limit) {
        List<Function> functions = definitions().toList();
        return functions.stream()
                .filter(function -> lengthOf(function) > limit)
                .filter(function -> function.isNamed() || !isInsideNamedFunction(function, functions))
                .map(function -> file.place(
                        function.node(),
                        function.name() + " has " + lengthOf(function) + " lines; the limit is " + limit + "."));
    }

    private static boolean isInsideNamedFunction(Function lambda, List<Function> functions) {
        return functions.stream()
                .filter(Function::isNamed)
                .map(Function::node)
                .anyMatch(outer -> outer.line <= lambda.node().line && outer.lastLine >= lambda.node().lastLine);
    }

    /** Returns the number of lines of code in a function's body, not counting the enclosing braces or a docstring. */
    private long lengthOf(Function function) {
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
                .map(Function::name)
                .collect(Collectors.toSet());
        return definitions()
                .filter(Function::isNamed)
                .filter(function -> !hasComment(file, function) && !commentedPrototypes.contains(function.name()))
                .map(function -> file.place(function.node(), function.name() + " has no comment."));
    }

    private static boolean hasComment(SourceFile file, Function function) {
        boolean hasDocstring = function.body().flatMap(file.syntax()::docstring).isPresent();
        return hasDocstring || hasCommentAbove(file, function.node().line) || hasCommentAtStart(file, function);
    }

    /**
     * Returns whether there is a comment directly above a function, or separated from it by one blank line. A comment
     * at the top of the file does not count if a blank line follows it, because it probably describes the whole file.
     */
    private static boolean hasCommentAbove(SourceFile file, int firstLine) {
        if (file.codeLines().contains(firstLine - 1)) {
            return false;
        }
        if (file.commentLines().contains(firstLine - 1)) {
            return true;
        }
        boolean isOnlyComment =
                file.commentLines().contains(firstLine - 2) && !file.codeLines().contains(firstLine - 2);
        boolean followsOtherCode = file.codeLines().stream().anyMatch(line -> line < firstLine);
        return isOnlyComment && followsOtherCode;
    }

    /** Returns whether there is a comment on a function's first line, or between that line and its first statement. */
    private static boolean hasCommentAtStart(SourceFile file, Function function) {
        int firstLine = function.node().line;
        int firstStatement = function.body().stream()
                .flatMap(body -> body.children.stream())
                .filter(part -> !part.isComment() && !part.is("{"))
                .mapToInt(part -> part.line)
                .min()
                .orElse(firstLine);
        return IntStream.range(firstLine, Math.max(firstStatement, firstLine + 1))
                .anyMatch(file.commentLines()::contains);
    }

    int countBesideMain() {
        return (int) definitions()
                .filter(function -> function.isNamed() && !function.name().matches("(_t)?main"))
                .count();
    }

    private Stream<Function> definitions() {
        return file.syntax()
                .functions(file.root())
                .filter(function -> function.body().isPresent() && file.isReliable(function.node()));
    }
}
