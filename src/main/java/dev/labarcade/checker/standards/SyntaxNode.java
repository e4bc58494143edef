package dev.labarcade.checker.standards;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSNode;
import org.treesitter.TSTreeCursor;

/** A node of a syntax tree, copied from the native tree-sitter parser into a Java object. Line numbers start at 1. */
final class SyntaxNode {
    final String type;

    /**
     * The role of this node in its parent, such as "body", or an empty string if the grammar gives the node no role.
     */
    final String fieldName;

    final int line;
    final int lastLine;
    final @Nullable SyntaxNode parent;
    final List<SyntaxNode> children = new ArrayList<>();
    private final boolean isMissing;
    private final byte[] source;
    private final int start;
    private final int end;

    SyntaxNode(TSTreeCursor cursor, @Nullable SyntaxNode parent, byte[] source) {
        TSNode node = cursor.currentNode();
        this.type = node.getType();
        this.fieldName = Objects.toString(cursor.currentFieldName(), "");
        this.parent = parent;
        this.isMissing = node.isMissing();
        this.source = source;
        this.start = node.getStartByte();
        this.end = node.getEndByte();
        this.line = node.getStartPoint().getRow() + 1;
        this.lastLine =
                Math.max(line, node.getEndPoint().getRow() + (node.getEndPoint().getColumn() == 0 ? 0 : 1));
        if (cursor.gotoFirstChild()) {
            do {
                children.add(new SyntaxNode(cursor, this, source));
            } while (cursor.gotoNextSibling());
            cursor.gotoParent();
        }
    }

    String text() {
        return new String(source, start, end - start, StandardCharsets.UTF_8);
    }

    boolean is(String... types) {
        return List.of(types).contains(type);
    }

    boolean isComment() {
        return type.endsWith("comment");
    }

    /** Returns whether the parser invented this node to recover from a syntax error. */
    boolean isMissing() {
        return isMissing;
    }

    /** Returns the first child node that has the given field name, such as "body". */
    Optional<SyntaxNode> child(String field) {
        return children(field).findFirst();
    }

    Stream<SyntaxNode> children(String field) {
        return children.stream().filter(child -> child.fieldName.equals(field));
    }

    /**
     * Returns the source text of the first child with the given field name, or an empty string if there is no such
     * child.
     */
    String textOf(String field) {
        return child(field).map(SyntaxNode::text).orElse("");
    }

    /** Returns whether a direct child of this node has exactly the given source text, such as "static". */
    boolean hasToken(String text) {
        return children.stream()
                .anyMatch(child ->
                        child.end - child.start == text.length() && child.text().equals(text));
    }

    /**
     * Returns the nodes of the given types among this node and its descendants, or all the nodes if no type is given.
     */
    Stream<SyntaxNode> find(String... types) {
        List<SyntaxNode> found = new ArrayList<>();
        collect(Set.of(types), found);
        return found.stream();
    }

    private void collect(Set<String> types, List<SyntaxNode> found) {
        if (types.isEmpty() || types.contains(type)) {
            found.add(this);
        }
        children.forEach(child -> child.collect(types, found));
    }

    /** Returns the nearest ancestor of this node that has one of the given types. */
    Optional<SyntaxNode> ancestor(String... types) {
        for (SyntaxNode node = parent; node != null; node = node.parent) {
            if (node.is(types)) {
                return Optional.of(node);
            }
        }
        return Optional.empty();
    }

    boolean isChildOf(String... types) {
        return parent != null && parent.is(types);
    }
}
