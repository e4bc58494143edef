package dev.labarcade.checker.standards;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.treesitter.TSParser;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;

/** One of a student's files, parsed. */
record SourceFile(
        String name,
        LanguageSyntax syntax,
        SyntaxNode root,
        boolean hasErrors,
        boolean hasItsBraces,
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

    /** The lines on which a node has something besides comments. */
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

    /** Whether the parser has surely understood this node. With a brace too many or too few, anything after the first body may be misplaced. */
    boolean isSure(SyntaxNode node) {
        int firstBody = root.find("{").mapToInt(brace -> brace.line).min().orElse(Integer.MAX_VALUE);
        return !hasErrors
                || (node.inside("ERROR").isEmpty()
                        && !followsAnError(node)
                        && (hasItsBraces || node.lastLine < firstBody));
    }

    /** What is left of a function whose first line was not understood can look like anything. */
    private boolean followsAnError(SyntaxNode node) {
        return root.children.stream().anyMatch(top -> top.is("ERROR") && top.line <= node.line);
    }

    StandardResult.Place place(SyntaxNode node, String message) {
        return new StandardResult.Place(name, node.line, message);
    }

    /** Each line of each comment, without the signs that make it one. */
    Stream<Map.Entry<Integer, String>> comments() {
        return root.find().filter(SyntaxNode::isComment).flatMap(comment -> {
            List<String> lines = comment.text().lines().toList();
            return IntStream.range(0, lines.size())
                    .mapToObj(i -> Map.entry(
                            comment.line + i,
                            lines.get(i).replaceAll("^[\\s/*#]+|\\*/\\s*$", "").strip()));
        });
    }
}
