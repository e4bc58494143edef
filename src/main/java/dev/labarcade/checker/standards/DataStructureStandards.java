package dev.labarcade.checker.standards;

import dev.labarcade.checker.standards.CodingStandardResult.Place;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Finds the data structures that an assignment may require: a two-dimensional array, and a type for coordinates. */
final class DataStructureStandards {
    private static final Pattern COORDINATE = Pattern.compile(
            "(?i)(m?_)?(x|y|r|c|i|j|rows?|col(umn)?s?|line|letter)_?|.*[a-z_](X|Y|Row|Col(umn)?)|(x|y|row|col(umn)?)[_A-Z].*|.*_(x|y)");

    private final List<SourceFile> files;

    DataStructureStandards(List<SourceFile> files) {
        this.files = files;
    }

    /** Returns the place of the program's first two-dimensional array. */
    Optional<Place> grid() {
        for (SourceFile file : files) {
            Optional<SyntaxNode> grid = file.syntax().grids(file.root()).findFirst();
            if (grid.isPresent()) {
                return Optional.of(file.place(grid.get(), "This is a two-dimensional array."));
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the place of the first expression that is indexed twice, such as {@code rows[1][2]}. Such an expression
     * suggests that the program has a grid, even if {@link #grid} does not recognise its type (a vector of strings, for
     * example).
     */
    Optional<Place> possibleGrid() {
        for (SourceFile file : files) {
            for (SyntaxNode inner :
                    file.root().find(file.syntax().subscriptType()).toList()) {
                boolean isIndexedAgain = inner.isChildOf(inner.type) && inner.fieldName.matches("argument|array|value");
                if (isIndexedAgain && !inner.text().matches("(sys\\.)?arg[vs].*")) {
                    return Optional.of(file.place(inner, "This is indexed twice, so it may be a grid."));
                }
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the place of the first struct, class or record that clearly holds coordinates. A type qualifies if its
     * only fields are two numbers, or if two of its numeric fields have names such as x and y.
     */
    Optional<Place> struct() {
        return firstStruct(DataStructureStandards::holdsCoordinates, " has two fields for coordinates.");
    }

    private static boolean holdsCoordinates(LanguageSyntax.Struct struct) {
        long coordinateNames = struct.numericFields().stream()
                .filter(COORDINATE.asMatchPredicate())
                .count();
        return struct.fieldCount() == 2 || coordinateNames >= 2;
    }

    Optional<Place> possibleStruct() {
        return firstStruct(struct -> true, " has several numbers, which may be coordinates.");
    }

    /**
     * Returns the file and line of the student's first struct, class or record that has at least two numeric fields, is
     * used in the program, and satisfies {@code isWanted}.
     *
     * @param remark the text that follows the type's name in the message about the match
     */
    private Optional<Place> firstStruct(Predicate<LanguageSyntax.Struct> isWanted, String remark) {
        for (SourceFile file : files) {
            for (LanguageSyntax.Struct struct :
                    file.syntax().structs(file.root()).toList()) {
                if (struct.numericFields().size() >= 2 && isWanted.test(struct) && isUsed(struct.name())) {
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
        boolean isInsideDefinition = name.ancestor("struct_specifier", "class_specifier", "constructor_declaration")
                .filter(type -> type.textOf("name").equals(name.text())
                        && type.child("body").isPresent())
                .isPresent();
        boolean isDefinedName = name.fieldName.matches("name|left")
                && name.isChildOf("class_declaration", "record_declaration", "class_definition", "assignment");
        return isInsideDefinition || isDefinedName || name.isChildOf("type_definition");
    }
}
