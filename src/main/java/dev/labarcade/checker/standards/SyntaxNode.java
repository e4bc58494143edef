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

/** A node of a syntax tree, copied out of the native parser's. Lines count from 1. */
final class SyntaxNode {
    final String type;

    /** What it is to its parent, such as "body"; or empty. */
    final String field;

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
        this.field = Objects.toString(cursor.currentFieldName(), "");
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

    boolean isMissing() {
        return isMissing;
    }

    Optional<SyntaxNode> get(String name) {
        return all(name).findFirst();
    }

    Stream<SyntaxNode> all(String name) {
        return children.stream().filter(child -> child.field.equals(name));
    }

    /** The text of a field, or nothing. */
    String textOf(String name) {
        return get(name).map(SyntaxNode::text).orElse("");
    }

    boolean hasChild(String text) {
        return children.stream()
                .anyMatch(child ->
                        child.end - child.start == text.length() && child.text().equals(text));
    }

    /** This and all below it that have one of these types; with none given, all. */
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

    /** The nearest node above it that has one of these types. */
    Optional<SyntaxNode> inside(String... types) {
        return Stream.iterate(parent, Objects::nonNull, node -> node.parent)
                .filter(node -> node.is(types))
                .findFirst();
    }

    boolean isChildOf(String... types) {
        return parent != null && parent.is(types);
    }
}
