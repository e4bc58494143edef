package dev.labarcade.checker.standards;

import dev.labarcade.engine.text.Resources;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.treesitter.TSLanguage;
import org.treesitter.TreeSitterPython;

/** Python. */
final class PythonSyntax implements LanguageSyntax {
    private static final Set<String> MODULES =
            Set.of(Resources.read("checker/python-modules.txt").strip().split("\\s+"));
    private static final String CHANGING_METHOD =
            "append|extend|insert|remove|pop|clear|add|discard|update|sort|reverse|setdefault";

    private static final String MAKES_A_STRUCT = "namedtuple|NamedTuple|TypedDict";

    /** The functions that return a type or a regular expression. */
    private static final String MAKES_A_CONSTANT = MAKES_A_STRUCT + "|NewType|TypeVar|Enum|compile";

    /** The annotations that a coordinate may have. It may also have none. */
    private static final String NUMBER = "|int|float|str";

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
                        node.get("body"),
                        true));
    }

    @Override
    public Optional<SyntaxNode> docstring(SyntaxNode body) {
        return body.children.stream()
                .filter(child -> !child.isComment())
                .findFirst()
                .filter(first -> first.is("string")
                        || (first.is("expression_statement")
                                && first.children.get(0).is("string")));
    }

    /** Each name after {@code global}, and each function's first use of a variable of the module. */
    @Override
    public Stream<SyntaxNode> globals(SyntaxNode root) {
        Map<String, List<SyntaxNode>> ofModule = root.find("identifier")
                .filter(name -> isBound(name)
                        && name.inside("function_definition", "class_definition", "lambda")
                                .isEmpty())
                .collect(Collectors.groupingBy(SyntaxNode::text));
        Set<String> changed = root.find("identifier")
                .filter(PythonSyntax::isChangedInPlace)
                .map(SyntaxNode::text)
                .collect(Collectors.toSet());
        Stream<SyntaxNode> uses = root.find("function_definition").flatMap(function -> {
            Set<String> seen = Stream.iterate(
                            function,
                            Objects::nonNull,
                            outer -> outer.inside("function_definition").orElse(null))
                    .flatMap(outer -> outer.find("identifier"))
                    .filter(name -> isBound(name) || name.isChildOf("global_statement"))
                    .map(SyntaxNode::text)
                    .collect(Collectors.toCollection(HashSet::new));
            return function.all("body")
                    .flatMap(body -> body.find("identifier"))
                    .filter(name -> !name.field.matches("attribute|name")
                            && ofModule.containsKey(name.text())
                            && !isConstant(Objects.requireNonNull(ofModule.get(name.text())), changed)
                            && seen.add(name.text()));
        });
        return Stream.concat(root.find("global_statement").flatMap(statement -> statement.find("identifier")), uses)
                .distinct();
    }

    /** It is given a value just once, and is either named in capitals or is a plain value or a type. Nothing changes it in place. */
    private static boolean isConstant(List<SyntaxNode> bindings, Set<String> changed) {
        SyntaxNode name = bindings.get(0);
        boolean isPlain = name.inside("assignment")
                .flatMap(assignment -> assignment.get("right"))
                .filter(value -> value.find("call", "list", "dictionary", "set", "list_comprehension")
                                .findAny()
                                .isEmpty()
                        || value.text().matches("(?s)[\\w.]*(" + MAKES_A_CONSTANT + ")\\(.*"))
                .isPresent();
        return bindings.size() == 1
                && !changed.contains(name.text())
                && (isPlain || name.text().matches("[A-Z_0-9]+"));
    }

    /** Whether this use of a name gives it a value: as a target, a parameter, or after {@code as}. */
    private static boolean isBound(SyntaxNode name) {
        SyntaxNode target = name;
        while (target.isChildOf(
                "pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern", "dictionary_splat_pattern")) {
            target = Objects.requireNonNull(target.parent);
        }
        return (target.field.equals("left")
                        && target.isChildOf("assignment", "augmented_assignment", "for_statement", "for_in_clause"))
                || (target.field.equals("name")
                        && target.isChildOf("default_parameter", "typed_default_parameter", "named_expression"))
                || target.isChildOf("parameters", "lambda_parameters", "typed_parameter", "as_pattern_target");
    }

    private static boolean isChangedInPlace(SyntaxNode name) {
        SyntaxNode whole = name;
        while (whole.field.matches("value|object") && whole.isChildOf("subscript", "attribute")) {
            whole = Objects.requireNonNull(whole.parent);
        }
        boolean isAssigned = whole.field.equals("left") && whole.isChildOf("assignment", "augmented_assignment");
        return !whole.equals(name)
                && name.inside("function_definition").isPresent()
                && (isAssigned
                        || (whole.field.equals("function")
                                && whole.textOf("attribute").matches(CHANGING_METHOD)));
    }

    @Override
    public Stream<SyntaxNode> grids(SyntaxNode root) {
        return root.find().filter(PythonSyntax::isGrid);
    }

    private static boolean isGrid(SyntaxNode node) {
        if (node.is("list", "list_comprehension")) {
            return node.children.size() > 2 && isList(node.children.get(1));
        }
        boolean isAssigned = node.field.equals("left") && node.isChildOf("assignment");
        return isAssigned && node.is("subscript") && node.all("value").anyMatch(row -> row.is("subscript"));
    }

    private static boolean isList(SyntaxNode value) {
        return value.is("list", "list_comprehension")
                || (value.is("binary_operator") && value.children.stream().anyMatch(PythonSyntax::isList))
                || value.textOf("function").equals("list");
    }

    /** A field may hold anything, unless its annotation says otherwise. */
    @Override
    public Stream<Struct> structs(SyntaxNode root) {
        Stream<Struct> classes = root.find("class_definition").map(type -> {
            List<SyntaxNode> fields = type.find("assignment")
                    .filter(field -> field.textOf("left").startsWith("self.")
                            || field.inside("function_definition").isEmpty())
                    .toList();
            List<String> numbers = fields.stream()
                    .filter(field -> field.textOf("type").matches(NUMBER)
                            && !field.get("right").filter(PythonSyntax::isList).isPresent())
                    .flatMap(field ->
                            Stream.of(field.textOf("left").replace("self.", "").split("\\s*,\\s*")))
                    .distinct()
                    .toList();
            return new Struct(type.textOf("name"), type, numbers, Math.max(numbers.size(), (int) fields.stream()
                    .map(field -> field.textOf("left"))
                    .distinct()
                    .count()));
        });
        Stream<Struct> calls = root.find("call")
                .filter(call -> call.isChildOf("assignment")
                        && call.textOf("function").matches("(\\w+\\.)?(" + MAKES_A_STRUCT + ")"))
                .map(PythonSyntax::structMadeBy);
        return Stream.concat(classes, calls);
    }

    /** Reads a call such as {@code namedtuple("Cell", "x y")} or {@code NamedTuple("Cell", [("x", int), ("y", int)])}. */
    private static Struct structMadeBy(SyntaxNode call) {
        Map<String, String> typesByField = new LinkedHashMap<>();
        if (call.textOf("function").endsWith("namedtuple")) {
            for (SyntaxNode text : call.find("string_content").skip(1).toList()) {
                for (String field : text.text().split("[\\s,]+", -1)) {
                    typesByField.put(field, "");
                }
            }
        } else {
            // The three forms are ("x", int), "x": int and x=int.
            for (SyntaxNode field :
                    call.find("tuple", "pair", "keyword_argument").toList()) {
                String[] nameAndType = field.text().replaceAll("[\\s()\"']", "").split("[,:=]", 2);
                typesByField.put(nameAndType[0], nameAndType[nameAndType.length - 1]);
            }
            typesByField.remove("total");
        }
        typesByField.remove("");
        List<String> numbers = typesByField.entrySet().stream()
                .filter(field -> field.getValue().matches(NUMBER))
                .map(Map.Entry::getKey)
                .toList();
        SyntaxNode assignment = Objects.requireNonNull(call.parent);
        return new Struct(assignment.textOf("left"), assignment, numbers, typesByField.size());
    }

    @Override
    public Stream<SyntaxNode> imports(SyntaxNode root) {
        return root.find("import_statement", "import_from_statement")
                .flatMap(line -> line.all(line.is("import_statement") ? "name" : "module_name"))
                .map(name -> name.get("name").orElse(name))
                .filter(name -> name.is("dotted_name")
                        && !MODULES.contains(name.children.get(0).text()));
    }

    @Override
    public String subscript() {
        return "subscript";
    }
}
