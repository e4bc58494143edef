package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.checker.cli.ArcadeCheck;
import dev.labarcade.checker.cli.Terminal;
import dev.labarcade.games.counting.CountingCoursework;
import dev.labarcade.support.Programs;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The exit status and output of one run of the checker's command line. */
record Checked(int status, String out, String err) {

    static Checked by(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        List<String> words = Stream.of(arguments).map(Object::toString).toList();
        int status = ArcadeCheck.run(
                CountingCoursework.withTheOthers(),
                words,
                new Terminal(new PrintWriter(out, true), new PrintWriter(err, true), doing -> {}));
        return new Checked(status, out.toString(), err.toString());
    }

    /** Runs the checker in a new JVM, with the given folder at the start of its PATH. */
    static Checked withToolsFrom(Path tools, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Programs.JAVA.toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Checked.class.getName()));
        Stream.of(arguments).map(Object::toString).forEach(command::add);
        Path out = tools.resolve("out.txt");
        Path err = tools.resolve("err.txt");
        ProcessBuilder checker =
                new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
        checker.environment().put("PATH", tools + File.pathSeparator + System.getenv("PATH"));
        int status = checker.start().onExit().join().exitValue();
        return new Checked(status, Files.readString(out), Files.readString(err));
    }

    public static void main(String[] arguments) {
        Checked checked = by((Object[]) arguments);
        System.out.print(checked.out());
        System.err.print(checked.err());
        System.exit(checked.status());
    }

    JsonNode json() {
        assertThat(out).as(err).startsWith("{");
        return JsonMapper.shared().readTree(out);
    }

    /**
     * Returns a string for each finding in the JSON report, made of its kind, its rule and its number of input lines.
     */
    List<String> findings() {
        return json().get("findings")
                .valueStream()
                .map(finding -> finding.get("kind").asString() + " "
                        + finding.get("rule").asString() + " "
                        + finding.get("input").size())
                .toList();
    }
}
