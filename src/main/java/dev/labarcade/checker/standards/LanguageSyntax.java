package dev.labarcade.checker.standards;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.treesitter.TSLanguage;

/** What the standards need to know of one language's syntax trees. */
interface LanguageSyntax {
    /**
     * A function or a prototype.
     *
     * @param node all of it, with any template or decorator
     * @param body absent for a prototype
     * @param isNamed false for a lambda, which has a length but needs no comment and does not count
     */
    record Function(String name, SyntaxNode node, Optional<SyntaxNode> body, boolean isNamed) {}

    /**
     * A struct, class or record.
     *
     * @param node its definition
     * @param numbers the names of its fields that hold a number or a character
     * @param fields how many fields it has in all
     */
    record Struct(String name, SyntaxNode node, List<String> numbers, int fields) {}

    TSLanguage grammar();

    Stream<Function> functions(SyntaxNode root);

    /** The names of its global variables. */
    Stream<SyntaxNode> globals(SyntaxNode root);

    /** Returns the places that declare or fill a two-dimensional array, or a list of lists. */
    Stream<SyntaxNode> grids(SyntaxNode root);

    Stream<Struct> structs(SyntaxNode root);

    /** The names of what it includes or imports from beyond the language's own library. */
    Stream<SyntaxNode> imports(SyntaxNode root);

    /** The types of node that index into something. */
    String subscript();

    /** A function's documentation, where the language has that as code. */
    default Optional<SyntaxNode> docstring(SyntaxNode body) {
        return Optional.empty();
    }
}
