package dev.labarcade.checker.standards;

import dev.labarcade.checker.standards.StandardResult.Place;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds the grid and the type for coordinates that the hunt asks for. */
final class DataStandards {
    private static final Pattern COORDINATE = Pattern.compile(
            "(?i)(m?_)?(x|y|r|c|i|j|rows?|col(umn)?s?|line|letter)_?|.*[a-z_](X|Y|Row|Col(umn)?)|(x|y|row|col(umn)?)[_A-Z].*|.*_(x|y)");

    private final List<SourceFile> files;

    DataStandards(List<SourceFile> files) {
        this.files = files;
    }

    /** Returns the first two-dimensional array. */
    Optional<Place> grid() {
        for (SourceFile file : files) {
            Optional<SyntaxNode> grid = file.syntax().grids(file.root()).findFirst();
            if (grid.isPresent()) {
                return Optional.of(file.place(grid.get(), "This is a two-dimensional array."));
            }
        }
        return Optional.empty();
    }

    /** Returns the first thing that is indexed twice. It may be a grid of another type, such as a vector of strings. */
    Optional<Place> possibleGrid() {
        for (SourceFile file : files) {
            for (SyntaxNode inner : file.root().find(file.syntax().subscript()).toList()) {
                boolean isIndexedAgain = inner.isChildOf(inner.type) && inner.field.matches("argument|array|value");
                if (isIndexedAgain && !inner.text().matches("(sys\\.)?arg[vs].*")) {
                    return Optional.of(file.place(inner, "This is indexed twice, so it may be a grid."));
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the first type that surely holds coordinates. If it has more than two fields, their names must say so. */
    Optional<Place> struct() {
        return firstStruct(
                struct -> struct.fields() == 2
                        || struct.numbers().stream()
                                        .filter(COORDINATE.asMatchPredicate())
                                        .count()
                                >= 2,
                " has two fields for coordinates.");
    }

    Optional<Place> possibleStruct() {
        return firstStruct(struct -> true, " has several numbers, which may be coordinates.");
    }

    /** Looks among the types that have at least two numbers, and that the program uses. */
    private Optional<Place> firstStruct(Predicate<LanguageSyntax.Struct> isWanted, String remark) {
        for (SourceFile file : files) {
            for (LanguageSyntax.Struct struct :
                    file.syntax().structs(file.root()).toList()) {
                if (struct.numbers().size() >= 2 && isWanted.test(struct) && isUsed(struct.name())) {
                    return Optional.of(file.place(struct.node(), struct.name() + remark));
                }
            }
        }
        return Optional.empty();
    }

    private boolean isUsed(String type) {
        return files.stream()
                .flatMap(file -> file.root().find("identifier", "type_identifier"))
                .anyMatch(name -> name.text().equals(type) && !isPartOfItsDefinition(name));
    }

    private static boolean isPartOfItsDefinition(SyntaxNode name) {
        boolean isInsideIt = name.inside("struct_specifier", "class_specifier", "constructor_declaration")
                .filter(own -> own.textOf("name").equals(name.text())
                        && own.get("body").isPresent())
                .isPresent();
        boolean namesIt = name.field.matches("name|left")
                && name.isChildOf("class_declaration", "record_declaration", "class_definition", "assignment");
        return isInsideIt || namesIt || name.isChildOf("type_definition");
    }
}
