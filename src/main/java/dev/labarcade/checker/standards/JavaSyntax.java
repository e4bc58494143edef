package dev.labarcade.checker.standards;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.treesitter.TSLanguage;
import org.treesitter.TreeSitterJava;

/** Java. */
final class JavaSyntax implements LanguageSyntax {
    private static final String LIST = "(?:\\w*List|Vector)\\s*<\\s*";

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
                .map(node -> new Function(
                        node.get("name").map(SyntaxNode::text).orElse("A block"),
                        node,
                        node.get("body")
                                .or(() -> node.children.stream()
                                        .filter(child -> child.is("block"))
                                        .findFirst()),
                        node.get("name").isPresent()));
    }

    @Override
    public Stream<SyntaxNode> globals(SyntaxNode root) {
        return root.find("field_declaration")
                .filter(field -> hasModifier(field, "static") && !hasModifier(field, "final"))
                .flatMap(field -> field.all("declarator"))
                .flatMap(declarator -> declarator.all("name"));
    }

    private static boolean hasModifier(SyntaxNode declaration, String word) {
        return declaration.children.stream().anyMatch(child -> child.is("modifiers") && child.hasChild(word));
    }

    @Override
    public Stream<SyntaxNode> grids(SyntaxNode root) {
        return root.find("array_type", "generic_type", "array_creation_expression", "variable_declarator")
                .filter(node -> switch (node.type) {
                    case "generic_type" -> node.text().matches("(?s)" + LIST + "(" + LIST + "|\\w+\\s*\\[).*");
                    default ->
                        node.all("dimensions")
                                        .mapToLong(dimensions -> dimensions.children.stream()
                                                .filter(child -> child.is("["))
                                                .count())
                                        .sum()
                                > 1;
                });
    }

    @Override
    public Stream<Struct> structs(SyntaxNode root) {
        return root.find("class_declaration", "record_declaration").map(type -> {
            List<SyntaxNode> fields = Stream.concat(
                            type.all("parameters").flatMap(parameters -> parameters.find("formal_parameter")),
                            type.all("body")
                                    .flatMap(body -> body.children.stream())
                                    .filter(node -> node.is("field_declaration") && !hasModifier(node, "static"))
                                    .flatMap(node -> node.all("declarator")))
                    .toList();
            return new Struct(
                    type.textOf("name"),
                    type,
                    fields.stream()
                            .filter(JavaSyntax::isNumber)
                            .map(field -> field.textOf("name"))
                            .toList(),
                    fields.size());
        });
    }

    private static boolean isNumber(SyntaxNode field) {
        return field.get("dimensions").isEmpty()
                && field.get("type")
                        .or(() -> Objects.requireNonNull(field.parent).get("type"))
                        .filter(type -> type.is("integral_type", "floating_point_type")
                                || type.text().matches("Integer|Character"))
                        .isPresent();
    }

    @Override
    public Stream<SyntaxNode> imports(SyntaxNode root) {
        return root.find("import_declaration")
                .flatMap(line -> line.children.stream().filter(child -> child.is("scoped_identifier", "identifier")))
                .filter(name -> !name.text().matches("javax?(\\..*)?"));
    }

    @Override
    public String subscript() {
        return "array_access";
    }
}
