package dev.labarcade.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.check.cli.ArcadeCheck;
import dev.labarcade.check.cli.Terminal;
import dev.labarcade.games.counting.CountingCoursework;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What the checker's command line answered. */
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

    JsonNode json() {
        assertThat(out).as(err).startsWith("{");
        return JsonMapper.shared().readTree(out);
    }

    /** Each finding as its kind, its rule and the length of its input. */
    List<String> findings() {
        return json().get("findings")
                .valueStream()
                .map(finding -> finding.get("kind").asString() + " "
                        + finding.get("rule").asString() + " "
                        + finding.get("input").size())
                .toList();
    }
}
