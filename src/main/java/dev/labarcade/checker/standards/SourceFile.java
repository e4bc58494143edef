package dev.labarcade.checker.standards;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.treesitter.TSParser;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;

/** A parsed source file of a student's program. */
record SourceFile(
        String name,
        LanguageSyntax syntax,
        SyntaxNode root,
        boolean hasErrors,
        boolean hasBalancedBraces,
        Set<Integer> commentLines,
        Set<Integer> codeLines) {
    static SourceFile parse(String name, String text, LanguageSyntax syntax) {
        String source = text.replace("\r\n", "\n")
                .replace('\r', '\n')
                .replace('\0', ' ')
                .replaceAll("[^\\x00-\\uFFFF]", "?");
        TSParser parser = new TSParser();
        parser.setLanguage(syntax.grammar());
        TSTree tree = parser.parseString(null, source);
        SyntaxNode root =
                new SyntaxNode(new TSTreeCursor(tree.getRootNode()), null, source.getBytes(StandardCharsets.UTF_8));
        long opened = root.find("{").filter(brace -> !brace.isMissing()).count();
        long closed = root.find("}").filter(brace -> !brace.isMissing()).count();
        return new SourceFile(
                name,
                syntax,
                root,
                tree.getRootNode().hasError(),
                opened == closed,
                linesOf(root.find().filter(SyntaxNode::isComment)),
                codeLinesOf(root));
    }

    /**
     * Returns the numbers of the lines that hold a node's code. Blank lines and lines with only a comment are left out.
     */
    static Set<Integer> codeLinesOf(SyntaxNode node) {
        return linesOf(node.find()
                .filter(token -> token.children.isEmpty()
                        && !token.isComment()
                        && !token.text().isBlank()));
    }

    private static Set<Integer> linesOf(Stream<SyntaxNode> nodes) {
        return nodes.flatMap(
                        node -> IntStream.rangeClosed(node.line, node.lastLine).boxed())
                .collect(Collectors.toSet());
    }

    /**
     * Returns whether a node can be trusted, given that the file may have syntax errors. If the file's braces are
     * unbalanced, the parser may have nested the code wrongly, so no node after the first opening brace is trusted.
     */
    boolean isReliable(SyntaxNode node) {
        if (!hasErrors) {
            return true;
        }
        if (node.ancestor("ERROR").isPresent() || followsAnError(node)) {
            return false;
        }
        int firstBraceLine = root.find("{").mapToInt(brace -> brace.line).min().orElse(Integer.MAX_VALUE);
        return hasBalancedBraces || node.lastLine < firstBraceLine;
    }

    /**
     * Returns whether a node comes after a syntax error at the top level of the file. Such a node may have been parsed
     * wrongly. For example, an error in a function's first line can make its local variables look like globals.
     */
    private boolean followsAnError(SyntaxNode node) {
        return root.children.stream().anyMatch(top -> top.is("ERROR") && top.line <= node.line);
    }

    CodingStandardResult.Place place(SyntaxNode node, String message) {
        return new CodingStandardResult.Place(name, node.line, message);
    }

    /** Returns every line of every comment in the file, without comment markers such as // and #. */
    List<CommentLine> comments() {
        List<CommentLine> lines = new ArrayList<>();
        for (SyntaxNode comment : root.find().filter(SyntaxNode::isComment).toList()) {
            int number = comment.line;
            for (String line : comment.text().lines().toList()) {
                lines.add(new CommentLine(
                        number++, line.replaceAll("^[\\s/*#]+|\\*/\\s*$", "").strip()));
            }
        }
        return lines;
    }

    record CommentLine(int number, String text) {}
}
