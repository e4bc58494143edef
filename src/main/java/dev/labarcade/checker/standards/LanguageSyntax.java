package dev.labarcade.checker.standards;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.treesitter.TSLanguage;

/** Finds functions, global variables and other constructs in the syntax trees of one programming language. */
interface LanguageSyntax {
    /**
     * A function definition or a prototype.
     *
     * @param node the whole function, including any template header or decorator
     * @param body the function's body, or empty for a prototype
     * @param isNamed false for a lambda. A lambda must keep to the length limit, but needs no comment and does not
     *     count as one of the program's functions.
     */
    record Function(String name, SyntaxNode node, Optional<SyntaxNode> body, boolean isNamed) {}

    /**
     * A struct, class or record.
     *
     * @param node the definition of the type
     * @param numericFields the names of the fields that hold a number or a character
     * @param fieldCount the number of fields of any type
     */
    record Struct(String name, SyntaxNode node, List<String> numericFields, int fieldCount) {}

    TSLanguage grammar();

    Stream<Function> functions(SyntaxNode root);

    /** Returns the identifiers that name global variables in a file. */
    Stream<SyntaxNode> globals(SyntaxNode root);

    /** Returns the nodes that declare or fill a two-dimensional array, or a list of lists. */
    Stream<SyntaxNode> grids(SyntaxNode root);

    Stream<Struct> structs(SyntaxNode root);

    /** Returns the names that a file includes or imports from outside the language's standard library. */
    Stream<SyntaxNode> imports(SyntaxNode root);

    /** Returns the node type of an indexing expression, such as {@code a[i]}. */
    String subscriptType();

    /** Returns the docstring at the start of a function's body. Only Python has docstrings. */
    default Optional<SyntaxNode> docstring(SyntaxNode body) {
        return Optional.empty();
    }
}
