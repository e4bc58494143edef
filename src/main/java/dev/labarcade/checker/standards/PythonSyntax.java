package dev.labarcade.checker.standards;

import dev.labarcade.engine.text.ClasspathResources;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.treesitter.TSLanguage;
import org.treesitter.TreeSitterPython;

/** Finds functions, global variables and other constructs in the syntax trees of Python. */
final class PythonSyntax implements LanguageSyntax {
    private static final Set<String> STANDARD_MODULES =
            Set.of(ClasspathResources.read("checker/python-modules.txt").strip().split("\\s+"));
    private static final String MUTATING_METHOD =
            "append|extend|insert|remove|pop|clear|add|discard|update|sort|reverse|setdefault";

    private static final String STRUCT_FACTORY = "namedtuple|NamedTuple|TypedDict";

    /**
     * Matches the library functions that create a type or a regular expression. A variable that holds the result of one
     * of these functions can count as a constant.
     */
    private static final String CONSTANT_FACTORY = STRUCT_FACTORY + "|NewType|TypeVar|Enum|compile";

    /**
     * Matches the type annotations that a field holding a coordinate may have. The leading "|" makes the pattern also
     * match the empty string, for a field without an annotation.
     */
    private static final String COORDINATE_TYPE = "|int|float|str";

    @Override
    public TSLanguage grammar() {
        return new TreeSitterPython();
    }

    @Override
    public Stream<Function> functions(SyntaxNode root) {
        return root.find("function_definition")
                .map(node -> new Function(
                        node.textOf("name"),
                        node.isChildOf("decorated_definition") ? Objects.requireNonNull(node.parent) : node,
                        node.child("body"),
                        true));
    }

    @Override
    public Optional<SyntaxNode> docstring(SyntaxNode body) {
        return body.children.stream()
                .filter(child -> !child.isComment())
                .findFirst()
                .filter(PythonSyntax::isString);
    }

    private static boolean isString(SyntaxNode statement) {
        SyntaxNode value = statement.is("expression_statement") ? statement.children.get(0) : statement;
        return value.is("string");
    }

    /**
     * Returns the places where the program uses global variables. These are the names in {@code global} statements, and
     * the first place in each function where a module-level variable is used.
     */
    @Override
    public Stream<SyntaxNode> globals(SyntaxNode root) {
        Set<SyntaxNode> globals = new LinkedHashSet<>();
        root.find("global_statement")
                .flatMap(statement -> statement.find("identifier"))
                .forEach(globals::add);
        Set<String> moduleVariables = moduleVariables(root);
        for (SyntaxNode function : root.find("function_definition").toList()) {
            Set<String> unreported = new HashSet<>(moduleVariables);
            unreported.removeAll(namesDeclaredFor(function));
            for (SyntaxNode name : function.children("body")
                    .flatMap(body -> body.find("identifier"))
                    .toList()) {
                if (!name.fieldName.matches("attribute|name") && unreported.contains(name.text())) {
                    globals.add(name);
                    unreported.remove(name.text());
                }
            }
        }
        return globals.stream();
    }

    /** Returns the names that are assigned at module level and are not constants. */
    private static Set<String> moduleVariables(SyntaxNode root) {
        Map<String, List<SyntaxNode>> bindingsByName = root.find("identifier")
                .filter(PythonSyntax::isBinding)
                .filter(name -> name.ancestor("function_definition", "class_definition", "lambda")
                        .isEmpty())
                .collect(Collectors.groupingBy(SyntaxNode::text));
        Set<String> mutated = root.find("identifier")
                .filter(PythonSyntax::isMutation)
                .map(SyntaxNode::text)
                .collect(Collectors.toSet());
        return bindingsByName.entrySet().stream()
                .filter(variable -> mutated.contains(variable.getKey()) || !looksConstant(variable.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    /**
     * Returns the names that the function assigns to, plus the names in its {@code global} statements. For a nested
     * function, the names from the enclosing functions are included.
     */
    private static Set<String> namesDeclaredFor(SyntaxNode function) {
        Set<String> names = new HashSet<>();
        function.find("identifier")
                .filter(name -> isBinding(name) || name.isChildOf("global_statement"))
                .forEach(name -> names.add(name.text()));
        function.ancestor("function_definition").ifPresent(outer -> names.addAll(namesDeclaredFor(outer)));
        return names;
    }

    /**
     * Returns whether a variable with these assignments looks like a constant: it is assigned only once, and either its
     * name is in capitals or its value is immutable.
     */
    private static boolean looksConstant(List<SyntaxNode> bindings) {
        if (bindings.size() != 1) {
            return false;
        }
        SyntaxNode name = bindings.get(0);
        if (name.text().matches("[A-Z_0-9]+")) {
            return true;
        }
        Optional<SyntaxNode> value = name.ancestor("assignment").flatMap(assignment -> assignment.child("right"));
        return value.isPresent() && isImmutable(value.get());
    }

    private static boolean isImmutable(SyntaxNode value) {
        boolean isPlain = value.find("call", "list", "dictionary", "set", "list_comprehension")
                .findAny()
                .isEmpty();
        return isPlain || value.text().matches("(?s)[\\w.]*(" + CONSTANT_FACTORY + ")\\(.*");
    }

    /**
     * Returns whether an identifier is given a value here: as the target of an assignment or a loop, as a parameter, or
     * after {@code as}.
     */
    private static boolean isBinding(SyntaxNode name) {
        SyntaxNode target = name;
        while (target.isChildOf(
                "pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern", "dictionary_splat_pattern")) {
            target = Objects.requireNonNull(target.parent);
        }
        if (target.isChildOf("assignment", "augmented_assignment", "for_statement", "for_in_clause")) {
            return target.fieldName.equals("left");
        }
        if (target.isChildOf("default_parameter", "typed_default_parameter", "named_expression")) {
            return target.fieldName.equals("name");
        }
        return target.isChildOf("parameters", "lambda_parameters", "typed_parameter", "as_pattern_target");
    }

    /**
     * Returns whether this use of a name is inside a function and modifies the named object, as in {@code grid[0] = 1}
     * or {@code grid.append(1)}.
     */
    private static boolean isMutation(SyntaxNode name) {
        SyntaxNode whole = name;
        while (whole.fieldName.matches("value|object") && whole.isChildOf("subscript", "attribute")) {
            whole = Objects.requireNonNull(whole.parent);
        }
        if (whole.equals(name) || name.ancestor("function_definition").isEmpty()) {
            return false;
        }
        boolean isAssigned = whole.fieldName.equals("left") && whole.isChildOf("assignment", "augmented_assignment");
        boolean isMutatingCall =
                whole.fieldName.equals("function") && whole.textOf("attribute").matches(MUTATING_METHOD);
        return isAssigned || isMutatingCall;
    }

    @Override
    public Stream<SyntaxNode> grids(SyntaxNode root) {
        return root.find().filter(PythonSyntax::isGrid);
    }

    private static boolean isGrid(SyntaxNode node) {
        if (node.is("list", "list_comprehension")) {
            return node.children.size() > 2 && isList(node.children.get(1));
        }
        boolean isAssigned = node.fieldName.equals("left") && node.isChildOf("assignment");
        return isAssigned && node.is("subscript") && node.children("value").anyMatch(row -> row.is("subscript"));
    }

    private static boolean isList(SyntaxNode value) {
        if (value.is("binary_operator")) {
            return value.children.stream().anyMatch(PythonSyntax::isList);
        }
        return value.is("list", "list_comprehension")
                || value.textOf("function").equals("list");
    }

    @Override
    public Stream<Struct> structs(SyntaxNode root) {
        Stream<Struct> classes = root.find("class_definition").map(PythonSyntax::structOfClass);
        Stream<Struct> calls = root.find("call")
                .filter(call -> call.isChildOf("assignment")
                        && call.textOf("function").matches("(\\w+\\.)?(" + STRUCT_FACTORY + ")"))
                .map(PythonSyntax::structMadeBy);
        return Stream.concat(classes, calls);
    }

    private static Struct structOfClass(SyntaxNode type) {
        List<SyntaxNode> fields =
                type.find("assignment").filter(PythonSyntax::assignsField).toList();
        List<String> numericFields = fields.stream()
                .filter(PythonSyntax::mayBeCoordinate)
                .flatMap(field ->
                        Stream.of(field.textOf("left").replace("self.", "").split("\\s*,\\s*")))
                .distinct()
                .toList();
        int targets = (int)
                fields.stream().map(field -> field.textOf("left")).distinct().count();
        return new Struct(type.textOf("name"), type, numericFields, Math.max(numericFields.size(), targets));
    }

    private static boolean assignsField(SyntaxNode assignment) {
        return assignment.textOf("left").startsWith("self.")
                || assignment.ancestor("function_definition").isEmpty();
    }

    /**
     * Some assignments require a class that holds coordinates. Returns whether this attribute of a Python class could
     * be a coordinate. For example, "x: int" could be one, but "cells = []" could not.
     */
    private static boolean mayBeCoordinate(SyntaxNode field) {
        return field.textOf("type").matches(COORDINATE_TYPE)
                && field.child("right").filter(PythonSyntax::isList).isEmpty();
    }

    /**
     * Returns the type that is defined by a call such as {@code namedtuple("Cell", "x y")} or {@code NamedTuple("Cell",
     * [("x", int), ("y", int)])}.
     */
    private static Struct structMadeBy(SyntaxNode call) {
        Map<String, String> typesByField = new LinkedHashMap<>();
        if (call.textOf("function").endsWith("namedtuple")) {
            for (SyntaxNode text : call.find("string_content").skip(1).toList()) {
                for (String field : text.text().split("[\\s,]+", -1)) {
                    typesByField.put(field, "");
                }
            }
        } else {
            // NamedTuple and TypedDict calls declare each field in one of three forms: ("x", int), "x": int or x=int.
            for (SyntaxNode field :
                    call.find("tuple", "pair", "keyword_argument").toList()) {
                String[] nameAndType = field.text().replaceAll("[\\s()\"']", "").split("[,:=]", 2);
                typesByField.put(nameAndType[0], nameAndType[nameAndType.length - 1]);
            }
            typesByField.remove("total");
        }
        typesByField.remove("");
        List<String> numericFields = typesByField.entrySet().stream()
                .filter(field -> field.getValue().matches(COORDINATE_TYPE))
                .map(Map.Entry::getKey)
                .toList();
        SyntaxNode assignment = Objects.requireNonNull(call.parent);
        return new Struct(assignment.textOf("left"), assignment, numericFields, typesByField.size());
    }

    @Override
    public Stream<SyntaxNode> imports(SyntaxNode root) {
        return root.find("import_statement", "import_from_statement")
                .flatMap(line -> line.children(line.is("import_statement") ? "name" : "module_name"))
                .map(name -> name.child("name").orElse(name))
                .filter(name -> name.is("dotted_name")
                        && !STANDARD_MODULES.contains(name.children.get(0).text()));
    }

    @Override
    public String subscriptType() {
        return "subscript";
    }
}
