package dev.labarcade.study;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.engine.Dice;
import dev.labarcade.support.Played;
import dev.labarcade.support.Programs;
import dev.labarcade.support.Reply;
import dev.labarcade.support.WebTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AssignmentsTest extends WebTest {

    private Map<String, String> unzip(String game) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(
                visitor().get("/learn/" + game + "/examples.zip").bytes()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                assertThat(entry.getTimeLocal()).isEqualTo("2000-01-01T00:00");
                files.put(entry.getName(), new String(zip.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        return files;
    }

    @Test
    void eachCaseExpectsWhatTheTranscriptRouteGives() throws IOException {
        for (String game : courseworks.games().ids()) {
            Map<String, String> files = unzip(game);
            List<String> cases = files.keySet().stream()
                    .filter(name -> name.endsWith("/args.txt"))
                    .map(name -> name.replace("args.txt", ""))
                    .toList();
            assertThat(cases).hasSameSizeAs(courseworks.of(game).examples());
            for (String folder : cases) {
                String address = "/transcript/" + game + "?"
                        + files.get(folder + "args.txt").strip().replace(' ', '&');
                byte[] input = files.get(folder + "input.txt").getBytes(StandardCharsets.UTF_8);
                assertThat(visitor().send("POST", address, Map.of(), input).body())
                        .isEqualTo(files.get(folder + "expected-echo.txt"));
                Reply withoutEcho = visitor().send("POST", address + "&echo=off", Map.of(), input);
                assertThat(withoutEcho.body()).isEqualTo(files.get(folder + "expected.txt"));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            birds    | Please type n, c or q.;Please type n or q.;wave goodbye;q=quit): c~~Birds in a Tree~Minutes since the cat: 0;<o);(o>;=^.^=
            hunt     | must be from 5x5;not on the field;No treasure at QQ;already dug;Treasures left: 4;in 1 try!;in 2 tries!;keeps the treasure;  A B C D E~;Y Z~A
            explorer | further north;further east;further south;further west;chest;idol;gemstones;artwork;egg;all five;not a direction;5 of 5.
            letters  | comes before;comes after;is a digit;nor a digit;One character;1 turn!;3 turns!;toaster;Turn 26.;answer y or n;1 round with;2 rounds with
            """)
    void togetherTheCasesReachEveryMessageAndEdge(String game, String expected) throws IOException {
        String outputs = unzip(game).entrySet().stream()
                .filter(file -> file.getKey().endsWith("expected-echo.txt"))
                .map(Map.Entry::getValue)
                .collect(Collectors.joining());
        assertThat(outputs.replace('\n', '~')).contains(expected.split(";"));
    }

    /** Covers only the four games that began as real assignments, because another game may have a shorter page. */
    @ParameterizedTest
    @ValueSource(strings = {"birds", "hunt", "explorer", "letters"})
    void anOriginalAssignmentHasAllItsSectionsAndFiveExamples(String game) {
        assertThat(visitor().get("/learn/" + game).text("h2, h3"))
                .contains(
                        "The task",
                        "The rules",
                        "The messages",
                        "The art",
                        "Details of the rules",
                        "Optional extras",
                        "An order of work");
        assertThat(courseworks.of(game).examples()).hasSizeGreaterThanOrEqualTo(5);
    }

    @Test
    void theTableOfMessagesIsMadeFromTheWording() {
        assertThat(visitor().get("/learn/hunt").html().select("tr").eachText())
                .contains(
                        "After a dig that finds nothing No treasure at {cell}. Distance: {distance} as in No treasure at AA. Distance: 4.47");
        assertThat(visitor().get("/learn/explorer").text("tr:contains(At the edge)"))
                .endsWith("is one of north, east, south, west");
    }

    @Test
    void everyLinkOfEveryAssignmentOpens() {
        for (String game : courseworks.games().ids()) {
            Reply page = visitor().get("/learn/" + game);

            for (String link : page.html().select("main a").eachAttr("href")) {
                String address = URI.create("/learn/" + game).resolve(link).toString();
                assertThat(visitor().get(address).status()).as(link).isEqualTo(200);
            }
        }
        assertThat(visitor().get("/learn/birds").html().select("ol a[href*=stage]"))
                .hasSize(10);
    }

    @ParameterizedTest
    @CsvSource({
        "gcc, #dice-c, dice.c, long long dice = atoll(argv[1]), &dice",
        "g++, #dice-cpp, dice.cpp, std::minstd_rand dice(atoll(argv[1])), dice"
    })
    void theDiceOnThePageDrawWhatOursDraw(String compiler, String listing, String file, String make, String dice)
            throws IOException {
        Path folder = Programs.scratchFolder();
        Files.writeString(
                folder.resolve(file),
                visitor().get("/learn/birds").html().selectFirst(listing).wholeText()
                        + """
                #include <stdio.h>
                #include <stdlib.h>
                int main(int argc, char **argv) {
                    (void) argc;
                    MAKE;
                    for (int n = 1; n <= 1000; n++) printf("%d\\n", draw(DICE, n));
                }
                """.replace("MAKE", make).replace("DICE", dice));
        Programs.run(folder, Programs.need(compiler), "-Wall", "-Wextra", "-Werror", "-o", "dice", file);

        for (int seed : List.of(Dice.MIN_SEED, 7, Dice.MAX_SEED)) {
            List<String> ours = new ArrayList<>();
            Dice state = new Dice(seed);
            for (int n = 1; n <= 1000; n++) {
                state = state.roll();
                ours.add(String.valueOf(state.state() % n));
            }
            assertThat(Programs.run(folder, folder.resolve("dice"), seed).lines())
                    .isEqualTo(ours);
        }
    }

    @Test
    void aPageLeadsWithItsTaskAndTheCheckersRulesAndFoldsTheReference() {
        Reply page = visitor().get("/learn/hunt");

        assertThat(page.text("main"))
                .startsWith("Write The Troll's Treasure")
                .contains("64 bits", "whole-number division")
                .doesNotContain("lost");
        assertThat(page.html().select("h2").eachText())
                .containsExactly("The task", "An example run", "An order of work", "Check your program", "Reference");
        assertThat(page.has("#reference details[open]")).isFalse();
        assertThat(page.html().select("#rules code").eachText())
                .startsWith("opening", "size")
                .endsWith("dice", "text");
        assertThat(visitor()
                        .get(page.attribute("a:containsOwn(wrong-input)", "href"))
                        .text("#position"))
                .startsWith("Step 0 of 13");
    }

    /**
     * Types the README's loop into an interactive shell, because only an interactive zsh treats a # as an ordinary word
     * instead of the start of a comment.
     */
    @ParameterizedTest
    @ValueSource(strings = {"sh", "bash --norc", "zsh -f"})
    void theShellLoopRunsOnlyTheRequiredCasesAndSaysHowMany(String shell) throws IOException {
        Programs.need(shell.split(" ", -1)[0]);
        Path folder = Programs.scratchFolder();
        Map<String, String> files = unzip("birds");
        String loop = Played.find("(?s)In zsh, bash or sh.*?:(.*?)In PowerShell", files.get("README.txt"));
        assertThat(typeInto(shell, loop, folder)).startsWith("No case was found");

        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        Programs.run(
                folder,
                Programs.need("gcc"),
                "-w",
                "-o",
                "game",
                Path.of("src/test/resources/programs/birds.c").toAbsolutePath());
        assertThat(typeInto(shell, loop, folder)).isEqualTo("7 run, 0 differ\n");
        String twoWords = loop.replace("./game", "env ./game");
        assertThat(typeInto(shell, twoWords, folder)).isEqualTo("7 run, 0 differ\n");

        Files.writeString(folder.resolve("blank-lines/expected.txt"), "");
        assertThat(typeInto(shell, loop, folder)).isEqualTo("differs: blank-lines\n7 run, 1 differ\n");
    }

    /**
     * Types the lines into an interactive shell, and returns its standard output, which does not include the prompts.
     */
    private static String typeInto(String shell, String lines, Path folder) throws IOException {
        Files.writeString(folder.resolve("typed"), lines + "\n");
        return Programs.run(folder, "sh", "-c", "HISTFILE= setsid -w " + shell + " -i < typed 2> prompts");
    }
}
