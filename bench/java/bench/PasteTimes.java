package bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.Run;
import dev.labarcade.support.Server;
import dev.labarcade.support.Visitor;
import java.util.List;
import java.util.Map;

/**
 * Measures how long the server takes to judge the hardest pastes that we could devise. Each paste is sent at the
 * largest allowed size and at a quarter of that size.
 */
final class PasteTimes {
    private static final int LIMIT = Mode.pick(200_000, 16_000);

    /**
     * A paste that starts with some text, and is filled up by repeating another text. A # in the filler stands for a
     * running number.
     */
    private record Sample(String name, String game, String start, String filler) {
        String ofLength(int length) {
            StringBuilder text = new StringBuilder(start);
            for (int i = 0; text.length() + filler.length() + 100 <= length; i++) {
                text.append(filler.replace("#", String.valueOf(i)));
            }
            return text + console(game).lines().reduce((line, next) -> next).orElseThrow();
        }
    }

    private PasteTimes() {}

    static void measure() {
        String dig = console("hunt", "26", "aa").substring(console("hunt", "26").length());
        String frame = console("birds", "n").substring(console("birds").length());
        List<Sample> samples = List.of(
                new Sample(
                        "a hunt's opening, over and over",
                        "hunt",
                        "",
                        "The Troll's Treasure\nA troll has buried treasure in a field.\n"),
                new Sample("short games", "hunt", "", console("hunt", "q")),
                new Sample("one hunt on the largest field", "hunt", console("hunt", "26"), dig),
                new Sample("one game of the birds", "birds", console("birds"), frame),
                new Sample(
                        "misspelt messages", "letters", console("letters") + "a\n", "AI: No, my leter coms befor A.\n"),
                new Sample(
                        "lines that nearly match",
                        "letters",
                        console("letters") + "a\n",
                        "AI: Thanks for playing # rounds with them all\n"),
                new Sample("one-letter lines", "letters", console("letters") + "a\n", "a\n"),
                new Sample("lines that start like a message", "letters", console("letters") + "a\n", "AI: No\n"),
                new Sample("one long line", "explorer", console("explorer") + "n\n", "Position (#, "),
                new Sample(
                        "boxes",
                        "explorer",
                        console("explorer") + "n\n",
                        "*****\n* a# *\n*****\nYou found a golden idol!\n"),
                new Sample(
                        "long runs of spaces",
                        "letters",
                        console("letters") + "a\nAI: No, my letter comes after A.",
                        " "),
                new Sample("one tall field", "hunt", console("hunt", "26") + "aa\n", "A . X . $ .\n"),
                new Sample("Chinese", "explorer", console("explorer") + "n\n", "你找到了宝藏。#\n"),
                new Sample(
                        "spaces and punctuation",
                        "letters",
                        console("letters") + "a\n",
                        "AI:" + " .".repeat(45) + "\n"));
        try (Server server = Servers.product().start()) {
            for (Sample sample : samples) {
                String whole = sample.ofLength(LIMIT);
                String quarter = sample.ofLength(LIMIT / 4);
                new Figures()
                        .of(sample.name, () -> millis(server, sample.game, whole))
                        .of("a quarter of that", () -> millis(server, sample.game, quarter))
                        .take(1, 5, "ms")
                        .ratio(sample.name, "a quarter of that");
            }
        }
    }

    private static double millis(Server server, String game, String paste) {
        Visitor visitor = server.visitor();
        return Figures.millis(() -> assertThat(visitor.post("/check/" + game, "output", paste, "seed", "1")
                        .status())
                .isEqualTo(200));
    }

    /** Returns the reference game as a console shows it. */
    private static String console(String game, String... commands) {
        return Run.ofLines(Courseworks.standard().of(game).setup(Map.of()), List.of(commands))
                .transcript(true);
    }
}
