package dev.labarcade.check.grade;

import dev.labarcade.check.grade.platforms.Student;
import dev.labarcade.check.judge.Report;
import dev.labarcade.check.process.CannotCheck;
import dev.labarcade.check.run.Assessment;
import dev.labarcade.check.run.Task;
import dev.labarcade.check.standards.Standing;
import dev.labarcade.coursework.Standard;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.text.Spreadsheets;
import dev.labarcade.engine.text.Text;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** The rows of grades.csv. Those of an earlier marking stay as they are, with whatever the teacher has typed into them. */
public final class Grades {
    private static final String MARK = "mark";

    private final Scheme scheme;
    private final List<String> heading;
    private final List<List<String>> rows = new ArrayList<>();
    private final List<String> teachersColumns = new ArrayList<>();

    /** Whose the first rows are, which an earlier marking made, and whose this one has made. */
    private final List<String> earlier = new ArrayList<>();

    private final Set<Student> fresh = new HashSet<>();

    public Grades(Scheme scheme) {
        this.scheme = scheme;
        boolean hasStages = !scheme.task()
                .coursework()
                .checks()
                .stages(scheme.task().setup())
                .isEmpty();
        this.heading = Stream.of(
                        List.of("student", "id", "points", "of"),
                        scheme.task().rules().stream().map(Rule::id).toList(),
                        List.of("note", MARK),
                        hasStages ? List.of("stage") : List.<String>of(),
                        scheme.task().standards().stream().map(Standard::id).toList())
                .flatMap(List::stream)
                .toList();
    }

    /** Starts with the rows of an earlier marking, and any columns that the teacher has added after ours. */
    public static Grades read(Scheme scheme, Path file) throws IOException {
        Grades grades = new Grades(scheme);
        Table table = Table.read(file);
        if (Collections.indexOfSubList(table.heading(), grades.heading) != 0) {
            throw new CannotCheck(
                    "The columns of " + file
                            + " have been changed, so no row can be added to it. Put them back, or mark the whole class again.");
        }
        grades.teachersColumns.addAll(
                table.heading().subList(grades.heading.size(), table.heading().size()));
        grades.rows.addAll(table.body());
        grades.earlier.addAll(grades.students().stream().map(Student::key).toList());
        return grades;
    }

    /** Adds a student's row, or puts it in the place of their earlier one. */
    public void put(Mark mark) {
        Task task = scheme.task();
        List<Rule> kept = mark.rules(Report.Status.PASS);
        Map<String, String> cells = new HashMap<>(Map.of(
                "student",
                Spreadsheets.asName(mark.student().name()),
                "id",
                mark.student().id(),
                "points",
                String.valueOf(kept.size()),
                "of",
                String.valueOf(task.rules().size()),
                "note",
                mark.note()));
        task.rules().forEach(rule -> cells.put(rule.id(), kept.contains(rule) ? "1" : "0"));
        mark.rules(Report.Status.UNKNOWN).forEach(rule -> cells.put(rule.id(), "?"));
        mark.standards(Standing.Status.MET).forEach(standard -> cells.put(standard.id(), "1"));
        mark.standards(Standing.Status.UNMET).forEach(standard -> cells.put(standard.id(), "0"));
        scheme.markOf(mark).ifPresent(number -> cells.put(MARK, number.toPlainString()));
        mark.assessment().flatMap(Assessment::stage).ifPresent(stage -> cells.put("stage", stage.toString()));
        List<String> row = heading.stream()
                .map(title -> Spreadsheets.asText(Text.harmless(cells.getOrDefault(title, ""))))
                .toList();
        int place = earlier.indexOf(studentOf(row).key());
        fresh.add(studentOf(row));
        if (place >= 0) {
            rows.set(
                    place,
                    Stream.concat(row.stream(), rows.get(place).stream().skip(row.size()))
                            .toList());
        } else {
            rows.add(row);
        }
    }

    public List<Student> students() {
        return rows.stream().map(Grades::studentOf).toList();
    }

    /** The marks of this marking, and if asked for those that were there before, whoever gave them. */
    public Map<Student, BigDecimal> marks(boolean withTheEarlier) {
        int column = heading.indexOf(MARK);
        return rows.stream()
                .filter(row -> (withTheEarlier || fresh.contains(studentOf(row)))
                        && Table.cell(row, column).matches("\\d+([.,]\\d+)?"))
                .collect(Collectors.toMap(
                        Grades::studentOf,
                        row -> new BigDecimal(Table.cell(row, column).replace(',', '.')),
                        (one, other) -> other));
    }

    private static Student studentOf(List<String> row) {
        return new Student(Table.cell(row, 0).replaceFirst("^'", ""), Table.cell(row, 1));
    }

    public void write(Path file) throws IOException {
        new Table(
                        Stream.concat(
                                        Stream.of(Stream.concat(heading.stream(), teachersColumns.stream())
                                                .toList()),
                                        rows.stream())
                                .toList(),
                        CSVFormat.EXCEL,
                        Spreadsheets.START_OF_FILE)
                .write(file);
    }
}
