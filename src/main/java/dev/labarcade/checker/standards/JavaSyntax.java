package dev.labarcade.checker.standards;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.treesitter.TSLanguage;
import org.treesitter.TreeSitterJava;

/** Finds methods, static variables and other constructs in the syntax trees of Java. */
final class JavaSyntax implements LanguageSyntax {
    private static final String LIST_TYPE_START = "(?:\\w*List|Vector)\\s*<\\s*";

    @Override
    public TSLanguage grammar() {
        return new TreeSitterJava();
    }

    @Override
    public Stream<Function> functions(SyntaxNode root) {
        return root.find(
                        "method_declaration",
                        "constructor_declaration",
                        "compact_constructor_declaration",
                        "lambda_expression",
                        "static_initializer")
                .map(JavaSyntax::functionOf);
    }

    private static Function functionOf(SyntaxNode node) {
        Optional<String> name = node.child("name").map(SyntaxNode::text);
        Optional<SyntaxNode> body = node.child("body");
        if (body.isEmpty()) {
            body = node.children.stream().filter(child -> child.is("block")).findFirst();
        }
        return new Function(name.orElse("A block"), node, body, name.isPresent());
    }

    @Override
    public Stream<SyntaxNode> globals(SyntaxNode root) {
        return root.find("field_declaration")
                .filter(field -> hasModifier(field, "static") && !hasModifier(field, "final"))
                .flatMap(field -> field.children("declarator"))
                .flatMap(declarator -> declarator.children("name"));
    }

    private static boolean hasModifier(SyntaxNode declaration, String word) {
        return declaration.children.stream().anyMatch(child -> child.is("modifiers") && child.hasToken(word));
    }

    @Override
    public Stream<SyntaxNode> grids(SyntaxNode root) {
        return root.find("array_type", "generic_type", "array_creation_expression", "variable_declarator")
                .filter(JavaSyntax::isGrid);
    }

    private static boolean isGrid(SyntaxNode node) {
        if (node.is("generic_type")) {
            return node.text().matches("(?s)" + LIST_TYPE_START + "(" + LIST_TYPE_START + "|\\w+\\s*\\[).*");
        }
        long dimensions = node.children("dimensions")
                .flatMap(brackets -> brackets.children.stream())
                .filter(token -> token.is("["))
                .count();
        return dimensions > 1;
    }

    @Override
    public Stream<Struct> structs(SyntaxNode root) {
        return root.find("class_declaration", "record_declaration").map(JavaSyntax::structOf);
    }

    private static Struct structOf(SyntaxNode type) {
        Stream<SyntaxNode> recordComponents =
                type.children("parameters").flatMap(list -> list.find("formal_parameter"));
        Stream<SyntaxNode> instanceFields = type.children("body")
                .flatMap(body -> body.children.stream())
                .filter(node -> node.is("field_declaration") && !hasModifier(node, "static"))
                .flatMap(node -> node.children("declarator"));
        List<SyntaxNode> fields =
                Stream.concat(recordComponents, instanceFields).toList();
        List<String> numericFields = fields.stream()
                .filter(JavaSyntax::isNumeric)
                .map(field -> field.textOf("name"))
                .toList();
        return new Struct(type.textOf("name"), type, numericFields, fields.size());
    }

    private static boolean isNumeric(SyntaxNode field) {
        SyntaxNode declaration = field.child("type").isPresent() ? field : Objects.requireNonNull(field.parent);
        Optional<SyntaxNode> type = declaration.child("type");
        if (type.isEmpty() || field.child("dimensions").isPresent()) {
            return false;
        }
        return type.get().is("integral_type", "floating_point_type")
                || type.get().text().matches("Integer|Character");
    }

    @Override
    public Stream<SyntaxNode> imports(SyntaxNode root) {
        return root.find("import_declaration")
                .flatMap(line -> line.children.stream().filter(child -> child.is("scoped_identifier", "identifier")))
                .filter(name -> !name.text().matches("javax?(\\..*)?"));
    }

    @Override
    public String subscriptType() {
        return "array_access";
    }
}
