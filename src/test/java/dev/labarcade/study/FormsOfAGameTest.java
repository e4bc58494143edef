package dev.labarcade.study;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.coursework.AssignmentPageHelpers;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.coursework.checks.TestCase;
import dev.labarcade.engine.Setup;
import dev.labarcade.judge.Judge;
import dev.labarcade.support.Reply;
import dev.labarcade.support.Visitor;
import dev.labarcade.support.WebTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Tests that an assignment page describes the game with the chosen options only. */
class FormsOfAGameTest extends WebTest {

    static Stream<Arguments> forms() {
        List<String> forms = new ArrayList<>(List.of(
                "hunt?",
                "hunt?size=12x8",
                "hunt?treasures=3",
                "hunt?repeats=block",
                "hunt?marks=distance",
                "hunt?size=26x26&treasures=5&repeats=block&marks=distance",
                "explorer?",
                "explorer?world=random",
                "letters?",
                "letters?clue=off",
                "birds?stage=8&cat=on"));
        for (int stage = 1; stage <= 10; stage++) {
            forms.add("birds?stage=" + stage);
        }
        return forms.stream().map(form -> Arguments.of((Object[]) form.split("\\?", -1)));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void theFirstPartHasUnder500WordsAndNoJargon(String game, String options) {
        Document page = visitor().get("/learn/" + game + "?" + options).html();
        page.select("#reference").remove();
        String text = page.expectFirst("main").text();

        assertThat(Stream.of(text.split(" ")).filter(word -> word.matches(".*[\\p{L}\\d].*")))
                .hasSizeLessThan(500);
        assertThat(text).doesNotContain("64", "echo", "{{");
    }

    @ParameterizedTest
    @MethodSource("forms")
    void theTableHasJustTheMessagesThatTheCheckersCasesPrint(String game, String options) {
        Coursework coursework = courseworks.of(game);
        Setup setup = coursework.setup(Visitor.fields(options));
        List<ExampleRun> cases = new ArrayList<>();
        for (TestCase each : new Judge(coursework, setup).cases(1)) {
            Map<String, String> values = setup.with(each.options()).options().values();
            cases.add(new ExampleRun("", "", each.seed(), values, each.lines()));
        }
        Set<String> printed = AssignmentPageHelpers.messagesOf(cases, setup.game(), setup.wording()).stream()
                .map(phrase -> phrase.template().when().replace("`", ""))
                .collect(Collectors.toSet());

        Reply page = visitor().get("/learn/" + game + "?" + options);

        assertThat(page.html()
                        .select("details:has(h3:containsOwn(The messages)) td:first-child")
                        .eachText())
                .containsExactlyInAnyOrderElementsOf(printed);
    }

    @Test
    void stage3HasItsOwnTaskRulesAndExamples() throws IOException {
        Reply page = visitor().get("/learn/birds?stage=3");

        assertThat(page.text("#task")).contains("Required: stage 3").doesNotContain("full game", "cat");
        assertThat(page.text("#example")).contains("<o)").doesNotContain("Command", "Minutes");
        assertThat(page.text("details:has(h3:containsOwn(The rules))")).doesNotContain("draw", "minutes", "cat");
        assertThat(page.has("#dice-c")).isFalse();

        List<String> arguments = new ArrayList<>();
        byte[] examples = visitor()
                .get(page.attribute("a:containsOwn(examples.zip)", "href"))
                .bytes();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(examples))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (entry.getName().endsWith("/args.txt")) {
                    // The shell loops in the zip's README skip cases whose names start with stage- or extra-.
                    assertThat(entry.getName()).doesNotStartWith("stage-").doesNotStartWith("extra-");
                    arguments.add(new String(zip.readAllBytes(), StandardCharsets.UTF_8));
                }
            }
        }
        assertThat(arguments).hasSize(2).allMatch(line -> line.contains(" stage=3 "));
    }

    @Test
    void aHuntWithOptionsStatesThemAsItsRules() {
        Reply page = visitor().get("/learn/hunt?size=12x8&treasures=3&repeats=block&marks=distance");

        assertThat(page.text("#task"))
                .contains("3 treasures on a field of 12x8", "refuses a second dig", "its distance");
        assertThat(page.text("#reference"))
                .contains("do not ask for its size", "three characters")
                .doesNotContain("two characters");
    }

    @Test
    void aWrongOptionKeepsTheStudentOnThePageWithWhatTheyTyped() {
        Reply page = visitor().get("/learn/hunt?size=99&treasures=2");

        assertThat(page.status()).isEqualTo(400);
        assertThat(page.text("#task")).contains("2 treasures");
        assertThat(page.attribute("#options[open] input[name=size]", "value")).isEqualTo("99");
        assertThat(page.text("#options .danger")).contains("5x5 to 26x26");
    }
}
