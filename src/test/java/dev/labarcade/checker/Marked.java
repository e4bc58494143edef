package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The output and the results folder of running {@code grade} for the counting game, which exists only in the tests. */
record Marked(Checked run, Path out) {

    /** A correct C program. A test can replace FIRST with statements to run before the game starts. */
    private static final String COUNTING = """
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            /* café */
            int main(void) {
                FIRST
                char line[99], word[99], more[99];
                puts("Let us count.");
                for (int count = 0; count < 3;) {
                    int words = 0;
                    printf("Next? ");
                    while (words < 1) {
                        if (!fgets(line, sizeof line, stdin)) return 0;
                        words = sscanf(line, "%s %s", word, more);
                    }
                    if (words == 1 && (!strcmp(word, "n") || !strcmp(word, "N"))) printf("That makes %d.\\n", ++count);
                    else puts("Please type n.");
                }
                return 0;
            }
            """;

    static final String RIGHT = afterDoing("");
    static final String WRONG = RIGHT.replace("++count", "count++");

    static String afterDoing(String statements) {
        return COUNTING.replace("FIRST", statements);
    }

    static Marked from(Path download, Object... flags) {
        Programs.need("bwrap");
        Programs.need("gcc");
        Path out = download.resolveSibling("marks");
        Checked run = Checked.by(Stream.concat(Stream.of("grade", "counting", download, "--out", out), Stream.of(flags))
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return new Marked(run, out);
    }

    String csv() throws IOException {
        return Files.readString(out.resolve("grades.csv"));
    }

    /** Returns each row of grades.csv as its student, id, points and note, joined by "|". */
    List<String> rows() throws IOException {
        List<CSVRecord> rows = CSVParser.parse(csv(), CSVFormat.EXCEL).getRecords();
        int note = rows.get(0).toList().indexOf("note");
        return rows.stream()
                .skip(1)
                .map(row -> String.join("|", row.get(0), row.get(1), row.get(2), row.get(note)))
                .toList();
    }

    String feedback(String name) throws IOException {
        return Files.readString(Path.of(URI.create(out.resolve("feedback").toUri() + name + ".txt")));
    }
}
