package dev.labarcade.checker.standards;

import dev.labarcade.checker.build.Language;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.treesitter.TSLanguage;
import org.treesitter.TreeSitterC;
import org.treesitter.TreeSitterCpp;

/** C and C++. */
record CSyntax(boolean isCpp) implements LanguageSyntax {
    private static final String NUMBER =
            "(const )?((un)?signed|short|long|int|char|float|double|(std::)?(size_t|u?int\\d+_t)|\\s)+";
    private static final String LIST = "(?:std::)?(?:vector|array|deque|list)\\s*<\\s*";

    @Override
    public TSLanguage grammar() {
        return isCpp ? new TreeSitterCpp() : new TreeSitterC();
    }

    @Override
    public Stream<Function> functions(SyntaxNode root) {
        Stream<Function> named = root.find("function_definition", "declaration", "field_declaration")
                .filter(node ->
                        !node.is("function_definition") || node.get("body").isPresent())
                .flatMap(node -> node.all("declarator")
                        .filter(CSyntax::isFunction)
                        .map(declarator -> new Function(
                                nameOf(declarator).text().replaceFirst(".*::", ""),
                                node.isChildOf("template_declaration") ? Objects.requireNonNull(node.parent) : node,
                                node.get("body"),
                                true)));
        return Stream.concat(
                named,
                root.find("lambda_expression")
                        .map(lambda -> new Function(
                                lambda.inside("init_declarator")
                                        .map(owner -> nameOf(owner).text())
                                        .orElse("A lambda"),
                                lambda,
                                lambda.get("body"),
                                false)));
    }

    @Override
    public Stream<SyntaxNode> globals(SyntaxNode root) {
        Set<String> values = root.find("init_declarator", "preproc_def", "enumerator")
                .map(node -> node.get("name").orElseGet(() -> nameOf(node)).text())
                .collect(Collectors.toSet());
        Set<String> assigned = root.find("assignment_expression", "update_expression")
                .map(node -> node.textOf("left") + node.textOf("argument"))
                .collect(Collectors.toSet());
        return root.find("declaration", "field_declaration")
                .filter(node -> node.inside("compound_statement", "field_declaration_list")
                                .isEmpty()
                        || (node.is("field_declaration") && node.hasChild("static")))
                .flatMap(node -> node.all("declarator")
                        .filter(declarator -> (!isFunction(declarator) || isConstructed(declarator, values))
                                && !isConstant(node, declarator, assigned)
                                && !(node.hasChild("extern") && !declarator.is("init_declarator"))))
                .map(CSyntax::nameOf);
    }

    /** A pointer to a constant is one too, as long as nothing points it elsewhere. */
    private static boolean isConstant(SyntaxNode declaration, SyntaxNode declarator, Set<String> assigned) {
        boolean isConstantPointer =
                declarator.find("pointer_declarator").anyMatch(pointer -> pointer.hasChild("const"));
        return declaration.hasChild("constexpr")
                || isConstantPointer
                || (declaration.hasChild("const")
                        && (declarator.find("pointer_declarator").findAny().isEmpty()
                                || !assigned.contains(nameOf(declarator).text())));
    }

    /** {@code vector<int> marks(SIZE);} reads as a prototype, unless one knows that SIZE is no type. */
    private static boolean isConstructed(SyntaxNode declarator, Set<String> values) {
        return declarator.find("parameter_declaration").anyMatch(parameter -> values.contains(parameter.text()));
    }

    /** A pointer to a function is a variable. */
    private static boolean isFunction(SyntaxNode declarator) {
        SyntaxNode name = nameOf(declarator);
        return name.isChildOf("function_declarator") || name.is("operator_cast");
    }

    private static SyntaxNode nameOf(SyntaxNode declarator) {
        return declarator
                .get("declarator")
                .or(() -> declarator.is("parenthesized_declarator", "reference_declarator")
                        ? declarator.children.stream().skip(1).findFirst()
                        : Optional.empty())
                .map(CSyntax::nameOf)
                .orElse(declarator);
    }

    @Override
    public Stream<SyntaxNode> grids(SyntaxNode root) {
        return root.find().filter(CSyntax::isGrid);
    }

    private static boolean isGrid(SyntaxNode node) {
        return switch (node.type) {
            case "array_declarator" -> node.isChildOf("array_declarator") && isOfAVariable(node);
            case "template_type" -> node.text().matches("(?s)" + LIST + LIST + ".*");
            case "declaration", "field_declaration" ->
                node.textOf("type").matches("(?s)" + LIST + ".*")
                        && node.all("declarator").anyMatch(declarator -> declarator.is("array_declarator"));
            default -> false;
        };
    }

    /** A constant table of texts is no field. */
    private static boolean isOfAVariable(SyntaxNode array) {
        return array.inside("declaration")
                .filter(declaration -> declaration.hasChild("const") || declaration.hasChild("constexpr"))
                .isEmpty();
    }

    @Override
    public Stream<Struct> structs(SyntaxNode root) {
        return root.find("struct_specifier", "class_specifier")
                .flatMap(type -> type.get("body").stream().map(body -> {
                    List<SyntaxNode> fields = body.children.stream()
                            .filter(node -> node.is("field_declaration") && !node.hasChild("static"))
                            .flatMap(node -> node.all("declarator"))
                            .filter(declarator -> !isFunction(declarator))
                            .toList();
                    List<String> numbers = fields.stream()
                            .filter(field -> field.is("field_identifier")
                                    && Objects.requireNonNull(field.parent)
                                            .textOf("type")
                                            .matches(NUMBER))
                            .map(SyntaxNode::text)
                            .toList();
                    // A typedef or a variable straight after the brace gives it the name that it is used by.
                    return new Struct(
                            Objects.requireNonNull(type.parent)
                                    .get("declarator")
                                    .map(declarator -> nameOf(declarator).text())
                                    .filter(name -> type.get("name").isEmpty()
                                            || !type.isChildOf("type_definition")
                                            || isUsed(root, name))
                                    .orElse(type.textOf("name")),
                            type,
                            numbers,
                            fields.size());
                }));
    }

    private static boolean isUsed(SyntaxNode root, String name) {
        return root.find("type_identifier")
                        .filter(node -> node.text().equals(name))
                        .count()
                > 1;
    }

    /** Visual Studio gives every project a header of one of these names. */
    @Override
    public Stream<SyntaxNode> imports(SyntaxNode root) {
        return root.find("preproc_include")
                .flatMap(include -> include.all("path"))
                .filter(path -> !Language.isStandardHeader(
                                path.text().replaceAll("[<>\"]", "").toLowerCase(Locale.ROOT))
                        && !path.text().matches("(?i).(stdafx|pch)\\.h."));
    }

    @Override
    public String subscript() {
        return "subscript_expression";
    }
}
