package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.checker.grade.sheet.CsvTable;
import dev.labarcade.support.Programs;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;

/**
 * A copy of a results folder that {@code grade} wrote for the letter game, with a Moodle worksheet out of 20. Zoë's
 * program is correct, Bo's prints no insult, Cy's uses different words for a wrong guess, and Di's does not compile. Ed
 * has handed in nothing.
 */
record SavedMarking(Path out) {
    static SavedMarking ofFormat(int format) throws IOException {
        Path out = Programs.scratchFolder().resolve("marks");
        try (ZipInputStream zip = new ZipInputStream(
                Files.newInputStream(Path.of("src/test/resources/markings/format-" + format + ".zip")))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = inside(out, entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip, file);
            }
        }
        return new SavedMarking(out);
    }

    /** Resolves a name through a URI, which keeps its accented letters in any locale. */
    private static Path inside(Path folder, String name) {
        return Path.of(
                URI.create("file://" + folder + "/" + name.replace(" ", "%20").replace("ë", "%C3%AB")));
    }

    Checked grade(Object... arguments) {
        return Checked.by(Stream.concat(Stream.of("grade", "letters", "--out", out), Stream.of(arguments))
                .toArray());
    }

    /** Runs an update that must succeed, and returns its summary. */
    String update(Object... arguments) {
        Checked run =
                grade(Stream.concat(Stream.of("--update"), Stream.of(arguments)).toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return run.out();
    }

    /** Runs a command that must stop without changing anything, and returns its message. */
    String refusalOf(Object... arguments) {
        String checksums = "find . -type f -exec cksum {} + | sort";
        String before = Programs.run(out, "sh", "-c", checksums);
        Checked run = grade(arguments);
        assertThat(run.status()).as(run.out()).isEqualTo(2);
        assertThat(Programs.run(out, "sh", "-c", checksums)).isEqualTo(before);
        return run.err();
    }

    String read(String name) throws IOException {
        return Files.readString(inside(out, name));
    }

    void write(String name, String text) throws IOException {
        Files.writeString(inside(out, name), text);
    }

    CsvTable table(String name) throws IOException {
        return CsvTable.read(out.resolve(name));
    }

    List<String> column(String name, String column) throws IOException {
        CsvTable table = table(name);
        return table.body().stream()
                .map(row -> CsvTable.cell(row, table.columnNamed(column)))
                .toList();
    }

    /**
     * Returns the marks of Zoë, Bo, Cy, Di and Ed in the upload, with spaces between them and a dash for an empty cell.
     */
    String uploaded() throws IOException {
        return column("upload.csv", "Grade").stream()
                .map(cell -> cell.isEmpty() ? "-" : cell)
                .collect(Collectors.joining(" "));
    }

    /** Sets a cell of grades.csv, in the row of the student whose name starts with the given text. */
    void type(String student, String column, String value) throws IOException {
        CsvTable table = table("grades.csv");
        List<List<String>> rows = table.rows().stream()
                .map(row ->
                        row.get(0).startsWith(student) ? CsvTable.withCell(row, table.columnNamed(column), value) : row)
                .toList();
        Files.write(out.resolve("grades.csv"), table.withRows(rows).toBytes());
    }

    /** Returns a student's feedback page from feedback.zip. */
    String page(String student) throws IOException {
        try (ZipFile zip = new ZipFile(out.resolve("feedback.zip").toFile())) {
            ZipEntry entry = zip.stream()
                    .filter(each -> each.getName().startsWith(student))
                    .findFirst()
                    .orElseThrow();
            return new String(zip.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
