package dev.labarcade.checker.standards;

import dev.labarcade.checker.build.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.treesitter.TSLanguage;
import org.treesitter.TreeSitterC;
import org.treesitter.TreeSitterCpp;

/** Finds functions, global variables and other constructs in the syntax trees of C and C++. */
record CSyntax(boolean isCpp) implements LanguageSyntax {
    private static final String NUMERIC_TYPE =
            "(const )?((un)?signed|short|long|int|char|float|double|(std::)?(size_t|u?int\\d+_t)|\\s)+";
    private static final String LIST_TYPE_START = "(?:std::)?(?:vector|array|deque|list)\\s*<\\s*";

    @Override
    public TSLanguage grammar() {
        return isCpp ? new TreeSitterCpp() : new TreeSitterC();
    }

    @Override
    public Stream<Function> functions(SyntaxNode root) {
        List<Function> functions = new ArrayList<>();
        for (SyntaxNode node : root.find("function_definition", "declaration", "field_declaration")
                .toList()) {
            if (node.is("function_definition") && node.child("body").isEmpty()) {
                continue;
            }
            SyntaxNode whole = node.isChildOf("template_declaration") ? Objects.requireNonNull(node.parent) : node;
            for (SyntaxNode declarator :
                    node.children("declarator").filter(CSyntax::isFunction).toList()) {
                String name = nameOf(declarator).text().replaceFirst(".*::", "");
                functions.add(new Function(name, whole, node.child("body"), true));
            }
        }
        for (SyntaxNode lambda : root.find("lambda_expression").toList()) {
            String name = lambda.ancestor("init_declarator")
                    .map(variable -> nameOf(variable).text())
                    .orElse("A lambda");
            functions.add(new Function(name, lambda, lambda.child("body"), false));
        }
        return functions.stream();
    }

    @Override
    public Stream<SyntaxNode> globals(SyntaxNode root) {
        Set<String> valueNames = root.find("init_declarator", "preproc_def", "enumerator")
                .map(node -> node.child("name").orElseGet(() -> nameOf(node)).text())
                .collect(Collectors.toSet());
        Set<String> assigned = root.find("assignment_expression", "update_expression")
                .map(node -> node.textOf("left") + node.textOf("argument"))
                .collect(Collectors.toSet());
        List<SyntaxNode> declarations = root.find("declaration", "field_declaration")
                .filter(CSyntax::isGlobal)
                .toList();
        List<SyntaxNode> globals = new ArrayList<>();
        for (SyntaxNode declaration : declarations) {
            for (SyntaxNode declarator : declaration.children("declarator").toList()) {
                boolean isVariable = !isFunction(declarator) || isConstructorCall(declarator, valueNames);
                boolean isDefinedElsewhere = declaration.hasToken("extern") && !declarator.is("init_declarator");
                if (isVariable && !isDefinedElsewhere && !isConstant(declaration, declarator, assigned)) {
                    globals.add(nameOf(declarator));
                }
            }
        }
        return globals.stream();
    }

    private static boolean isGlobal(SyntaxNode declaration) {
        boolean isStaticField = declaration.is("field_declaration") && declaration.hasToken("static");
        return isStaticField
                || declaration
                        .ancestor("compound_statement", "field_declaration_list")
                        .isEmpty();
    }

    /**
     * Returns whether a declarator declares a constant. A pointer to constant data, such as {@code const char *title},
     * counts as a constant if the program never assigns to the pointer.
     */
    private static boolean isConstant(SyntaxNode declaration, SyntaxNode declarator, Set<String> assigned) {
        List<SyntaxNode> pointers = declarator.find("pointer_declarator").toList();
        if (declaration.hasToken("constexpr") || pointers.stream().anyMatch(pointer -> pointer.hasToken("const"))) {
            return true;
        }
        boolean isReassignedPointer =
                !pointers.isEmpty() && assigned.contains(nameOf(declarator).text());
        return declaration.hasToken("const") && !isReassignedPointer;
    }

    /**
     * Returns whether a declaration that was parsed as a function prototype really defines a variable. An example is
     * {@code vector<int> marks(SIZE);}, where the parser mistakes the value SIZE for the type of a parameter.
     */
    private static boolean isConstructorCall(SyntaxNode declarator, Set<String> valueNames) {
        return declarator.find("parameter_declaration").anyMatch(parameter -> valueNames.contains(parameter.text()));
    }

    /**
     * Returns whether a declarator declares a function. A pointer to a function counts as a variable, not a function.
     */
    private static boolean isFunction(SyntaxNode declarator) {
        SyntaxNode name = nameOf(declarator);
        return name.isChildOf("function_declarator") || name.is("operator_cast");
    }

    private static SyntaxNode nameOf(SyntaxNode declarator) {
        Optional<SyntaxNode> inner = declarator.child("declarator");
        if (inner.isPresent()) {
            return nameOf(inner.get());
        }
        if (declarator.is("parenthesized_declarator", "reference_declarator") && declarator.children.size() > 1) {
            return nameOf(declarator.children.get(1));
        }
        return declarator;
    }

    @Override
    public Stream<SyntaxNode> grids(SyntaxNode root) {
        return root.find().filter(CSyntax::isGrid);
    }

    private static boolean isGrid(SyntaxNode node) {
        return switch (node.type) {
            case "array_declarator" -> node.isChildOf("array_declarator") && !isDeclaredConstant(node);
            case "template_type" -> node.text().matches("(?s)" + LIST_TYPE_START + LIST_TYPE_START + ".*");
            case "declaration", "field_declaration" ->
                node.textOf("type").matches("(?s)" + LIST_TYPE_START + ".*")
                        && node.children("declarator").anyMatch(declarator -> declarator.is("array_declarator"));
            default -> false;
        };
    }

    /**
     * Returns whether an array is declared constant. A constant array cannot hold the game's changing grid, so it does
     * not meet the coding standard that asks for a two-dimensional array.
     */
    private static boolean isDeclaredConstant(SyntaxNode array) {
        return array.ancestor("declaration")
                .filter(declaration -> declaration.hasToken("const") || declaration.hasToken("constexpr"))
                .isPresent();
    }

    @Override
    public Stream<Struct> structs(SyntaxNode root) {
        return root.find("struct_specifier", "class_specifier")
                .filter(type -> type.child("body").isPresent())
                .map(type -> structOf(type, root));
    }

    private static Struct structOf(SyntaxNode type, SyntaxNode root) {
        List<SyntaxNode> fields = type.child("body").orElseThrow().children.stream()
                .filter(node -> node.is("field_declaration") && !node.hasToken("static"))
                .flatMap(node -> node.children("declarator"))
                .filter(declarator -> !isFunction(declarator))
                .toList();
        List<String> numericFields =
                fields.stream().filter(CSyntax::isNumeric).map(SyntaxNode::text).toList();
        return new Struct(usedNameOf(type, root), type, numericFields, fields.size());
    }

    private static boolean isNumeric(SyntaxNode field) {
        String type = Objects.requireNonNull(field.parent).textOf("type");
        return field.is("field_identifier") && type.matches(NUMERIC_TYPE);
    }

    /**
     * Returns the name by which the program refers to a struct. For {@code typedef struct cell {...} Cell;} this is
     * "Cell", or "cell" if the program never uses the typedef. For {@code struct {...} cat;} it is the variable's name,
     * "cat".
     */
    private static String usedNameOf(SyntaxNode type, SyntaxNode root) {
        Optional<SyntaxNode> declarator = Objects.requireNonNull(type.parent).child("declarator");
        if (declarator.isEmpty()) {
            return type.textOf("name");
        }
        String declaredName = nameOf(declarator.get()).text();
        boolean isUnusedTypedef = type.isChildOf("type_definition") && !isUsed(root, declaredName);
        return isUnusedTypedef && type.child("name").isPresent() ? type.textOf("name") : declaredName;
    }

    private static boolean isUsed(SyntaxNode root, String typeName) {
        long mentions = root.find("type_identifier")
                .filter(node -> node.text().equals(typeName))
                .count();
        return mentions > 1;
    }

    @Override
    public Stream<SyntaxNode> imports(SyntaxNode root) {
        return root.find("preproc_include")
                .flatMap(include -> include.children("path"))
                .filter(path -> !isStandardOrGenerated(path.text()));
    }

    /**
     * Returns whether a header is in the standard library, or is one that Visual Studio generates for every project.
     */
    private static boolean isStandardOrGenerated(String quotedHeader) {
        String header = quotedHeader.replaceAll("[<>\"]", "").toLowerCase(Locale.ROOT);
        return Language.isStandardHeader(header) || quotedHeader.matches("(?i).(stdafx|pch)\\.h.");
    }

    @Override
    public String subscriptType() {
        return "subscript_expression";
    }
}
