package dev.labarcade.checker.grade.sheet;

import dev.labarcade.checker.grade.platforms.Submitter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * Matches each row of a grade sheet to a student who handed in work. A row that fits several students is left
 * unmatched.
 */
final class RowMatcher {
    private static final List<String> ID_HEADINGS = List.of("Identifier", "ID", "Username");

    /** Matches the characters that Moodle removes from a name when it builds the zip of submissions. */
    private static final Pattern REMOVED_BY_MOODLE = Pattern.compile("[&<>\"`|':\\\\/]");

    private final CsvTable table;
    private final GradeSheetPlatform format;
    private final int markColumn;
    private final List<Submitter> students;

    /** The index of the column that names each student's group, or -1 if the work was not submitted in groups. */
    private final int groupColumn;

    private final int identifierColumn;
    private final int idColumn;
    private final Map<List<String>, Set<Submitter>> candidates = new HashMap<>();

    RowMatcher(CsvTable table, GradeSheetPlatform format, int markColumn, List<Submitter> students) {
        this.table = table;
        this.format = format;
        this.markColumn = markColumn;
        this.students = students;
        this.identifierColumn = GradeSheetPlatform.identifierColumnOf(table);
        this.groupColumn = format == GradeSheetPlatform.MOODLE ? findGroupColumn() : -1;
        this.idColumn = findIdColumn();
        Map<String, List<List<String>>> byId = rowsBy(row -> idIn(row, idColumn));
        Map<String, List<List<String>>> byGroup = rowsBy(row -> asInMoodlesZip(CsvTable.cell(row, groupColumn)));
        Map<Set<String>, List<List<String>>> byName = rowsBy(this::firstAndLastNames);
        for (Submitter student : students) {
            List<List<String>> rows;
            if (groupColumn >= 0) {
                rows = membersOf(byGroup.getOrDefault(asInMoodlesZip(student.name()), List.of()));
            } else if (matchesByName(student)) {
                rows = byName.getOrDefault(wordsOf(student.name()), List.of());
                rows = rows.size() == 1 ? rows : List.of();
            } else {
                rows = byId.getOrDefault(keyOf(student), List.of()).stream()
                        .filter(row -> namesAgree(student, row))
                        .toList();
            }
            rows.forEach(row ->
                    candidates.computeIfAbsent(row, first -> new HashSet<>()).add(student));
        }
    }

    Optional<Submitter> studentOf(List<String> row) {
        Set<Submitter> found = candidates.getOrDefault(row, Set.of());
        return found.size() == 1 ? Optional.of(found.iterator().next()) : Optional.empty();
    }

    /**
     * Returns whether this student must be matched to a row by name instead of by id. This is needed for Brightspace,
     * because the ids in its zip of submissions do not appear in its grade sheet.
     */
    boolean matchesByName(Submitter student) {
        return format == GradeSheetPlatform.BRIGHTSPACE && student.hasSeparateId();
    }

    private <K> Map<K, List<List<String>>> rowsBy(Function<List<String>, K> key) {
        return table.body().stream().filter(GradeSheetPlatform::isStudentRow).collect(Collectors.groupingBy(key));
    }

    /**
     * Returns the index of the Moodle worksheet's column of group names, or -1 if there is none. Moodle names each
     * submission after the group or student that made it. So a column that matches the submissions' names holds either
     * groups or students, and this method must tell which.
     */
    private int findGroupColumn() {
        for (int column = 0; column < table.heading().size(); column++) {
            Set<String> cells = new HashSet<>();
            Set<Submitter> people = new HashSet<>();
            for (List<String> row : GradeSheetPlatform.participantsIn(table)) {
                String cell = asInMoodlesZip(CsvTable.cell(row, column));
                cells.add(cell);
                people.add(new Submitter(cell, idIn(row, identifierColumn)));
            }
            List<Submitter> named = students.stream()
                    .map(student -> new Submitter(asInMoodlesZip(student.name()), student.id()))
                    .filter(student -> !student.name().isEmpty() && cells.contains(student.name()))
                    .toList();
            boolean hasPeoplesNames = column == nameColumn() || people.containsAll(named);
            if (!named.isEmpty() && (column == table.columnNamed("Group") || !hasPeoplesNames)) {
                return column;
            }
        }
        return -1;
    }

    /**
     * Returns the index of the Moodle worksheet's column of students' names. An anonymous worksheet has no names, so
     * the column of identifiers, such as "Participant 56", is used instead.
     */
    private int nameColumn() {
        if (table.hasColumn("Full name")) {
            return table.columnNamed("Full name");
        }
        return table.hasColumn("Identifier") ? identifierColumn : 1;
    }

    /**
     * Returns the given grade sheet rows if their students are all in the same Moodle group. Otherwise returns an empty
     * list, because it is unclear which group made the submission. This can happen because Moodle drops some characters
     * from the names of submissions. For example, the groups "A/B" and "AB" both submit as "AB".
     */
    private List<List<String>> membersOf(List<List<String>> rows) {
        Set<String> groups =
                rows.stream().map(row -> CsvTable.cell(row, groupColumn)).collect(Collectors.toSet());
        return groups.size() == 1 ? rows : List.of();
    }

    private static String asInMoodlesZip(String name) {
        return StringUtils.normalizeSpace(
                REMOVED_BY_MOODLE.matcher(name).replaceAll("").replace('_', ' '));
    }

    /**
     * Checks that a grade sheet row, already matched to a submission by id, also matches by name. In Moodle, a group's
     * submission carries the group's id, which may happen to equal an unrelated student's id. For other platforms, this
     * method always returns true.
     */
    private boolean namesAgree(Submitter student, List<String> row) {
        if (format != GradeSheetPlatform.MOODLE || !student.hasSeparateId()) {
            return true;
        }
        String name = CsvTable.cell(row, nameColumn());
        Set<String> sharedWords = wordsOf(name.replaceAll("\\d", ""));
        sharedWords.retainAll(wordsOf(student.name()));
        String letters = lettersOf(student.name());
        return !sharedWords.isEmpty()
                || letters.equals(lettersOf(name))
                || letters.equals(lettersOf(CsvTable.cell(row, identifierColumn)));
    }

    private Set<String> firstAndLastNames(List<String> row) {
        return wordsOf(CsvTable.cell(row, table.columnNamed("First Name")) + " "
                + CsvTable.cell(row, table.columnNamed("Last Name")));
    }

    private static Set<String> wordsOf(String name) {
        return new HashSet<>(
                List.of(StringUtils.split(name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{M}\\d]", " "))));
    }

    private static String lettersOf(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("\\P{L}", "");
    }

    /** Returns the index of the grade sheet's column that matches the most students' ids, or -1 if none matches any. */
    private int findIdColumn() {
        boolean hasIds = students.stream().anyMatch(student -> !student.id().isEmpty());
        boolean hasUsualHeading = ID_HEADINGS.stream().anyMatch(table::hasColumn);
        int best = -1;
        long mostMatches = 0;
        for (int column = 0; column < table.heading().size(); column++) {
            String title = CsvTable.cell(table.heading(), column);
            // A student id such as 56 could equal a grade by chance, so search only the columns that are likely to hold
            // ids. Prefer those with a heading such as "ID". Failing that, take the columns to the left of the marks,
            // because sheets normally put a student's details before the grades.
            boolean isLikely =
                    hasUsualHeading ? ID_HEADINGS.stream().anyMatch(title::equalsIgnoreCase) : column < markColumn;
            if (column == markColumn || (hasIds && !isLikely)) {
                continue;
            }
            long matches = uniqueMatchesIn(column);
            if (matches > mostMatches) {
                best = column;
                mostMatches = matches;
            }
        }
        return best;
    }

    private long uniqueMatchesIn(int column) {
        Map<String, List<List<String>>> rows = rowsBy(row -> idIn(row, column));
        return students.stream()
                .filter(student -> rows.getOrDefault(keyOf(student), List.of()).size() == 1)
                .count();
    }

    private String idIn(List<String> row, int column) {
        String cell = CsvTable.cell(row, column);
        Matcher participant = GradeSheetPlatform.PARTICIPANT.matcher(cell);
        boolean isIdentifier = format == GradeSheetPlatform.MOODLE
                && column == identifierColumn
                && students.stream().anyMatch(Submitter::hasSeparateId);
        if (isIdentifier && participant.matches()) {
            return participant.group(1);
        }
        // Removes the # that Brightspace puts before an id, or the apostrophe that a spreadsheet may put there.
        return cell.replaceFirst("^[#']", "").toLowerCase(Locale.ROOT);
    }

    private static String keyOf(Submitter student) {
        return student.key().toLowerCase(Locale.ROOT);
    }
}
