package dev.labarcade.check.grade;

import dev.labarcade.check.grade.platforms.Student;
import dev.labarcade.check.process.CannotCheck;
import dev.labarcade.engine.text.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The teacher's own sheet from a learning platform, with a row for each student and a column for the marks. */
public final class Sheet {
    private static final List<String> USUAL_IDS = List.of("Identifier", "ID", "Username");
    private static final String MOODLES_MAXIMUM = "Maximum Grade";

    /** Moodle writes "Participant 56", in its own language. */
    private static final Pattern WORD_AND_NUMBER = Pattern.compile("\\p{L}[\\p{L}\\p{M}/*:_ .()\\h-]*?\\h?(\\d+)");

    private static final Pattern MAXIMUM_IN_A_HEADING =
            Pattern.compile("(?:Total Pts|MaxPoints): ?(\\d+(?:[.,]\\d+)?)");
    private static final String NUMBER = "\\d{1,6}([.,]\\d+)?";

    private final Table table;
    private final int column;

    private Sheet(Table table, int column) {
        this.table = table;
        this.column = column;
    }

    /**
     * Reads a sheet.
     *
     * @param name of the column for the marks; empty for Moodle's. Canvas's may be named without its number.
     */
    public static Sheet read(Path file, String name) throws IOException {
        Table table = Table.read(file);
        String wanted = name.isEmpty() ? "Grade" : Text.tidy(name);
        List<Integer> found = Stream.<UnaryOperator<String>>of(
                        title -> title, title -> title.replaceFirst(" [(\\[<].*", ""))
                .map(shortened -> columnsOf(table)
                        .filter(i ->
                                shortened.apply(Table.cell(table.heading(), i)).equalsIgnoreCase(wanted))
                        .boxed()
                        .toList())
                .filter(some -> !some.isEmpty())
                .findFirst()
                .orElse(List.of());
        if (found.size() != 1) {
            throw new CannotCheck("The sheet has " + (found.isEmpty() ? "no" : "more than one") + " column \"" + wanted
                    + "\". Name the one for the marks with --column. Its columns are "
                    + table.heading().stream().map(title -> "\"" + title + "\"").collect(Collectors.joining(", "))
                    + ".");
        }
        return new Sheet(table, found.get(0));
    }

    private static IntStream columnsOf(Table table) {
        return IntStream.range(0, table.heading().size());
    }

    /** The full mark, if the sheet has a place for it. */
    public Optional<BigDecimal> maximum() {
        Optional<BigDecimal> maximum = maximumAsWritten()
                .map(text -> new BigDecimal(text.replace(',', '.')).stripTrailingZeros())
                .filter(number -> number.signum() > 0);
        if (maximum.isEmpty() && table.heading().contains(MOODLES_MAXIMUM)) {
            throw new CannotCheck(
                    "The sheet's column \"" + MOODLES_MAXIMUM
                            + "\" does not have the same number for every student. Mend it, or give the full mark with --out-of.");
        }
        return maximum;
    }

    /** Moodle has it in the next column, Canvas in a row of its own with no id, and others in the heading. */
    private Optional<String> maximumAsWritten() {
        int named = table.heading().indexOf(MOODLES_MAXIMUM);
        // A teacher may have added a row, as for totals.
        List<List<String>> participants = table.body().stream()
                .filter(row -> WORD_AND_NUMBER.matcher(Table.cell(row, 0)).matches())
                .toList();
        boolean isMoodles = named >= 0 || 2 * participants.size() > table.body().size();
        List<String> beside = (participants.isEmpty() ? table.body() : participants)
                .stream()
                        .map(row -> Table.cell(row, named >= 0 ? named : column + 1))
                        .distinct()
                        .toList();
        return Stream.of(
                        MAXIMUM_IN_A_HEADING
                                .matcher(table.heading().get(column))
                                .results()
                                .map(found -> found.group(1)),
                        table.body().stream()
                                .limit(3)
                                .filter(Sheet::isOfNoStudent)
                                .map(row -> Table.cell(row, column)),
                        beside.stream().filter(cell -> isMoodles && beside.size() == 1))
                .flatMap(cells -> cells)
                .filter(cell -> cell.matches(NUMBER))
                .findFirst();
    }

    private static boolean isOfNoStudent(List<String> row) {
        return Table.cell(row, 0).equalsIgnoreCase("Points Possible")
                || (Table.cell(row, 1).isEmpty()
                        && (row.get(0).isEmpty() || row.get(0).startsWith("    ")));
    }

    /** Who is in only one of the two. */
    public record Unmatched(List<String> notInTheSheet, List<String> notHandedIn) {}

    /**
     * Writes the sheet with these marks filled in, and every other cell as it was.
     *
     * @param students all who handed in, with or without a mark
     */
    public Unmatched write(Path file, List<Student> students, Map<Student, BigDecimal> marks) throws IOException {
        boolean usesComma = maximumAsWritten()
                .filter(text -> text.matches(".*[.,].*"))
                .map(text -> text.contains(","))
                .orElse(table.format().getDelimiterString().equals(";"));
        Map<Student, List<List<String>>> rowsOf = match(students);
        marks.forEach((student, mark) -> rowsOf.getOrDefault(student, List.of()).forEach(row -> {
            row.addAll(Collections.nCopies(Math.max(0, column + 1 - row.size()), ""));
            row.set(column, mark.toPlainString().replace('.', usesComma ? ',' : '.'));
        }));
        table.write(file);
        List<List<String>> matched =
                rowsOf.values().stream().flatMap(List::stream).toList();
        return new Unmatched(
                students.stream()
                        .filter(student ->
                                rowsOf.getOrDefault(student, List.of()).isEmpty())
                        .map(student -> (student.name() + " " + student.id()).strip())
                        .toList(),
                table.body().stream()
                        .filter(row -> !isOfNoStudent(row) && !matched.contains(row))
                        .map(row -> Table.cell(row, 0) + " " + Table.cell(row, 1))
                        .toList());
    }

    /** By id. But a group's id is no participant's, so groups go by their names, which Moodle has in a column after the student's own. */
    private Map<Student, List<List<String>>> match(List<Student> students) {
        Set<String> names = students.stream().map(Student::name).collect(Collectors.toSet());
        OptionalInt groups = columnsOf(table)
                .filter(i -> i > 1
                        && i < column
                        && table.body().stream()
                                .anyMatch(row -> WORD_AND_NUMBER
                                                .matcher(Table.cell(row, 0))
                                                .matches()
                                        && names.contains(Table.cell(row, i))
                                        && !names.contains(Table.cell(row, 1))))
                .findFirst();
        int ids = groups.orElseGet(() -> columnOfIds(students));
        return students.stream()
                .collect(Collectors.toMap(
                        student -> student,
                        student -> table.body().stream()
                                .filter(row -> groups.isPresent()
                                        ? Table.cell(row, ids).equals(student.name())
                                        : isIdOf(student, Table.cell(row, ids)))
                                .toList(),
                        (one, other) -> one));
    }

    /** A column with a usual heading, or else the one with the most of these students' ids and no id twice. */
    private int columnOfIds(List<Student> students) {
        ToLongFunction<Integer> matches = i -> students.stream()
                .filter(student -> table.body().stream()
                                .filter(row -> isIdOf(student, Table.cell(row, i)))
                                .count()
                        == 1)
                .count();
        List<Integer> usual = columnsOf(table)
                .filter(i -> USUAL_IDS.contains(Table.cell(table.heading(), i)))
                .boxed()
                .toList();
        boolean hasPlatformsIds =
                students.stream().anyMatch(student -> !student.id().isEmpty());
        return (usual.isEmpty() || !hasPlatformsIds
                        ? columnsOf(table)
                                .filter(i -> i != column && (i < column || !hasPlatformsIds))
                                .boxed()
                        : usual.stream())
                .max(Comparator.comparingLong(matches))
                .orElse(-1);
    }

    private static boolean isIdOf(Student student, String cell) {
        Matcher participant = WORD_AND_NUMBER.matcher(cell);
        return cell.replaceFirst("^[#']", "").equalsIgnoreCase(student.key())
                || (participant.matches() && participant.group(1).equals(student.id()));
    }
}
