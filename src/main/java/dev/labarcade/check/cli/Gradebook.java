package dev.labarcade.check.cli;

import dev.labarcade.check.grade.Mark;
import dev.labarcade.check.grade.Student;
import dev.labarcade.check.judge.Report;
import dev.labarcade.check.run.CannotCheck;
import dev.labarcade.check.run.Task;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.text.Spreadsheets;
import dev.labarcade.engine.text.Text;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** Writes a marking's results: a row and a page of feedback for each student. */
final class Gradebook implements AutoCloseable {

    static final String GRADES = "grades.csv";
    static final String FEEDBACK = "feedback";

    private static final int MAX_NAME = 60;

    private final Path folder;
    private final Task task;
    private final List<Rule> rules;
    private final Optional<String> site = SiteStamp.read();
    private final Set<String> fileNames = new HashSet<>();

    /** Until the last row is in, an earlier grades.csv stays as it is. */
    private final Path draft;

    private final Writer rows;

    Gradebook(Path folder, Task task) throws IOException {
        this.folder = folder;
        this.task = task;
        this.rules = task.rules();
        this.draft = folder.resolve(GRADES + ".unfinished");
        try {
            Files.createDirectories(folder.resolve(FEEDBACK));
            this.rows = new OutputStreamWriter(Files.newOutputStream(draft), StandardCharsets.UTF_8);
        } catch (IOException unusable) {
            throw new CannotCheck("The results cannot be written into \"" + folder
                    + "\". Give --out a folder that you may write in.");
        }
        rows.write(Spreadsheets.START_OF_FILE);
        writeRow(List.of("student", "id", "points", "of"), Rule::id, "note");
    }

    void add(Mark mark) throws IOException {
        writeRow(
                List.of(
                        Spreadsheets.asName(mark.student().name()),
                        mark.student().id(),
                        String.valueOf(mark.points()),
                        String.valueOf(rules.size())),
                rule -> mark.statusOf(rule) == Report.Status.PASS ? "1" : "0",
                mark.note());
        String page = Stream.of(
                        TextReport.harmless(mark.student().name()),
                        mark.note(),
                        mark.report()
                                .map(report -> TextReport.inFull(report, task.coursework(), site))
                                .orElse(""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(System.lineSeparator().repeat(2), "", System.lineSeparator()));
        Files.write(feedbackFile(mark.student()), page.getBytes(StandardCharsets.UTF_8));
    }

    private void writeRow(List<String> first, Function<Rule, String> ofRule, String last) throws IOException {
        CSVFormat.EXCEL.printRecord(
                rows,
                Stream.of(first.stream(), rules.stream().map(ofRule), Stream.of(last))
                        .flatMap(cells -> cells.map(Spreadsheets::asText))
                        .toArray());
    }

    /** Named after the student, in a way that any system takes, and unlike all the others even in another letter case. */
    private Path feedbackFile(Student student) {
        String name = student.name()
                        .replaceAll("[^\\p{L}\\p{M}\\p{N} ',_-]|^-", "_")
                        .replaceFirst("(.{" + MAX_NAME + "}).+", "$1")
                + (student.id().isEmpty() ? "" : "_" + Text.excerpt(student.id()));
        String unique = name;
        for (int copy = 2; !fileNames.add(unique.toLowerCase(Locale.ROOT)); copy++) {
            unique = name + " (" + copy + ")";
        }
        // An address keeps a name's accents even where the locale has no letters for them.
        String address =
                URLEncoder.encode(unique + ".txt", StandardCharsets.UTF_8).replace("+", "%20");
        return Path.of(URI.create(folder.resolve(FEEDBACK).toUri() + address));
    }

    void finish() throws IOException {
        rows.close();
        try {
            Files.move(draft, folder.resolve(GRADES), StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException inUse) {
            throw new CannotCheck(
                    GRADES + " cannot be replaced: is it open in a spreadsheet? All the marks are in " + draft + ".");
        }
    }

    @Override
    public void close() throws IOException {
        rows.close();
    }
}
