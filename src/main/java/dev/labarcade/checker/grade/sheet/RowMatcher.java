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

/** Finds the student that each row of a sheet belongs to. A row that could be either of two students' is nobody's. */
final class RowMatcher {
    private static final List<String> USUAL_IDS = List.of("Identifier", "ID", "Username");

    /** The characters that Moodle leaves out of a name in its zip. */
    private static final Pattern UNFIT_FOR_MOODLE = Pattern.compile("[&<>\"`|':\\\\/]");

    private final CsvTable table;
    private final SheetFormat format;
    private final int marks;
    private final List<Submitter> students;

    /** The column with the students' groups, or -1 if the submissions are not those of groups. */
    private final int groups;

    private final int identifiers;
    private final int ids;
    private final Map<List<String>, Set<Submitter>> candidates = new HashMap<>();

    RowMatcher(CsvTable table, SheetFormat format, int marks, List<Submitter> students) {
        this.table = table;
        this.format = format;
        this.marks = marks;
        this.students = students;
        this.identifiers = SheetFormat.identifiersIn(table);
        this.groups = format == SheetFormat.MOODLE ? columnOfGroups() : -1;
        this.ids = columnOfIds();
        Map<String, List<List<String>>> byId = rowsBy(row -> idIn(row, ids));
        Map<String, List<List<String>>> byGroup = rowsBy(row -> asInMoodlesZip(CsvTable.cell(row, groups)));
        Map<Set<String>, List<List<String>>> byName = rowsBy(this::firstAndLastNames);
        for (Submitter student : students) {
            List<List<String>> rows;
            if (groups >= 0) {
                rows = membersOf(byGroup.getOrDefault(asInMoodlesZip(student.name()), List.of()));
            } else if (matchesByName(student)) {
                rows = byName.getOrDefault(wordsOf(student.name()), List.of());
                rows = rows.size() == 1 ? rows : List.of();
            } else {
                rows = byId.getOrDefault(keyOf(student), List.of()).stream()
                        .filter(row -> couldBeNamed(student, row))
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

    /** The number in the name of a Brightspace folder is not in Brightspace's sheet, so only the name can be compared. */
    boolean matchesByName(Submitter student) {
        return format == SheetFormat.BRIGHTSPACE && hasPlatformsNumber(student);
    }

    private static boolean hasPlatformsNumber(Submitter student) {
        return !student.id().isEmpty() && !student.id().equals(student.name());
    }

    private <K> Map<K, List<List<String>>> rowsBy(Function<List<String>, K> key) {
        return table.body().stream().filter(SheetFormat::isOfAStudent).collect(Collectors.groupingBy(key));
    }

    /** Returns the column that has the submissions' names in it, unless those are the participants' own names. */
    private int columnOfGroups() {
        for (int column = 0; column < table.heading().size(); column++) {
            Set<String> cells = new HashSet<>();
            Set<Submitter> people = new HashSet<>();
            for (List<String> row : SheetFormat.participantsIn(table)) {
                String cell = asInMoodlesZip(CsvTable.cell(row, column));
                cells.add(cell);
                people.add(new Submitter(cell, idIn(row, identifiers)));
            }
            List<Submitter> named = students.stream()
                    .map(student -> new Submitter(asInMoodlesZip(student.name()), student.id()))
                    .filter(student -> !student.name().isEmpty() && cells.contains(student.name()))
                    .toList();
            boolean hasPeoplesNames = column == columnOfNames() || people.containsAll(named);
            if (!named.isEmpty() && (column == table.columnNamed("Group") || !hasPeoplesNames)) {
                return column;
            }
        }
        return -1;
    }

    /** Returns the column with a participant's name. In anonymous marking there is none, and the identifier stands for it. */
    private int columnOfNames() {
        if (table.hasColumn("Full name")) {
            return table.columnNamed("Full name");
        }
        return table.hasColumn("Identifier") ? identifiers : 1;
    }

    /** Returns the rows of one group, or none if they belong to several groups whose names are the same in the zip. */
    private List<List<String>> membersOf(List<List<String>> rows) {
        return rows.stream().map(row -> CsvTable.cell(row, groups)).distinct().count() == 1 ? rows : List.of();
    }

    private static String asInMoodlesZip(String name) {
        return StringUtils.normalizeSpace(
                UNFIT_FOR_MOODLE.matcher(name).replaceAll("").replace('_', ' '));
    }

    /** Moodle's zip does not say whether a number is a participant's or a group's, so the names must agree as well. */
    private boolean couldBeNamed(Submitter student, List<String> row) {
        if (format != SheetFormat.MOODLE || !hasPlatformsNumber(student)) {
            return true;
        }
        String name = CsvTable.cell(row, columnOfNames());
        Set<String> sharedWords = wordsOf(name.replaceAll("\\d", ""));
        sharedWords.retainAll(wordsOf(student.name()));
        String letters = lettersOf(student.name());
        return !sharedWords.isEmpty()
                || letters.equals(lettersOf(name))
                || letters.equals(lettersOf(CsvTable.cell(row, identifiers)));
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

    /** Returns the column with the most of these students' ids. A platform's ids are looked for under the usual headings. */
    private int columnOfIds() {
        boolean hasPlatformsIds =
                students.stream().anyMatch(student -> !student.id().isEmpty());
        boolean hasUsualHeading = USUAL_IDS.stream().anyMatch(table::hasColumn);
        int best = -1;
        long mostMatches = 0;
        for (int column = 0; column < table.heading().size(); column++) {
            String title = CsvTable.cell(table.heading(), column);
            boolean isLikely = hasUsualHeading ? USUAL_IDS.stream().anyMatch(title::equalsIgnoreCase) : column < marks;
            if (column == marks || (hasPlatformsIds && !isLikely)) {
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
        Matcher participant = SheetFormat.PARTICIPANT.matcher(cell);
        boolean isIdentifier = format == SheetFormat.MOODLE
                && column == identifiers
                && students.stream().anyMatch(RowMatcher::hasPlatformsNumber);
        if (isIdentifier && participant.matches()) {
            return participant.group(1);
        }
        // Brightspace puts a # before an id, and a spreadsheet may put an apostrophe there.
        return cell.replaceFirst("^[#']", "").toLowerCase(Locale.ROOT);
    }

    private static String keyOf(Submitter student) {
        return student.key().toLowerCase(Locale.ROOT);
    }
}
