package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.checker.build.ProgramSelector;
import dev.labarcade.checker.standards.CodingStandardResult;
import dev.labarcade.checker.standards.StandardsChecker;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Tests that a coding standard is reported as met or unmet only when that is true. In the sources below, ⏎ stands for a
 * line break, TWENTY for 20 statements, and LONG for 21.
 */
class StandardsTest {
    private static List<CodingStandardResult> check(String game, Map<String, String> files, String... choices) {
        Coursework coursework = Courseworks.standard().of(game);
        Map<Path, byte[]> bytes = new TreeMap<>();
        files.forEach((name, text) -> bytes.put(Path.of(name), text.getBytes(StandardCharsets.UTF_8)));
        return StandardsChecker.of(
                coursework.standards(),
                Optional.of(ProgramSelector.among(bytes, bytes.keySet(), game)),
                coursework.setup(Map.of()),
                List.of(choices));
    }

    /**
     * Returns the status of the standard with this id, followed by the line numbers in its result, as in "unmet 1 2".
     */
    private static String verdict(List<CodingStandardResult> results, String id) {
        CodingStandardResult result = results.stream()
                .filter(each -> each.standard().id().equals(id))
                .findFirst()
                .orElseThrow();
        return result.status().id()
                + result.places().stream().map(place -> " " + place.line()).collect(Collectors.joining());
    }

    @ParameterizedTest(name = "{0} {2}: {3}")
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
        no-globals ¦ met       ¦ cpp  ¦ // int a;⏎const char *T = "int b;";⏎constexpr int N = 5;⏎enum E {A};⏎typedef int I;⏎using namespace std;⏎void f(int);⏎int *g();⏎struct S { int x; static const int Y = 1; };⏎int main() { static int c; for (int i = 0;;) {} }
        no-globals ¦ unmet 1 2 ¦ cpp  ¦ struct Cell { int x; } gold;⏎namespace n { int tries; }⏎int main() {}
        no-globals ¦ unmet 2 3 ¦ cpp  ¦ const int N = 5;⏎vector<int> marks(N);⏎int (*f)(int);⏎int main() {}
        no-globals ¦ unmet 1 2 ¦ cpp  ¦ auto f = [](int a) { return a; };⏎struct S { static int n; };⏎int main() {}
        no-globals ¦ unmet 2   ¦ c    ¦ /* é */⏎const char *now;⏎int main(void) { now = "x"; }
        no-globals ¦ unmet 1   ¦ c    ¦ int tries;⏎int main(void) { int a = 1⏎return a; }
        no-globals ¦ unknown   ¦ c    ¦ void f(void) { if (1) } }⏎int local = 0;⏎return; }⏎int main(void) {}
        no-globals ¦ unmet 3   ¦ java ¦ class A {⏎static final int N = 1; int own;⏎static int tries;⏎}
        no-globals ¦ met       ¦ py   ¦ SIZE = 5⏎NAMES = ["a"]⏎title = "x"⏎def f(count):⏎  grid = [SIZE]⏎  return grid, count, NAMES, title⏎grid = []⏎count = 0⏎count += 1
        no-globals ¦ unmet 3 6 ¦ py   ¦ tries = 0⏎def f():⏎  global tries⏎GRID = []⏎def g():⏎  GRID.append(1)
        no-globals ¦ met       ¦ py   ¦ Cell = NamedTuple("Cell", [("x", int)])⏎Game = typing.TypedDict("Game", {"tries": int})⏎Row = NewType("Row", int)⏎def f():⏎  return Cell(1), Game(tries=0), Row(1)
        short-functions ¦ met     ¦ cpp  ¦ int main()⏎{⏎// no⏎⏎/* nor⏎this */⏎TWENTY}
        short-functions ¦ unmet 2 ¦ cpp  ¦ int main() {}⏎const auto play = [] {⏎LONG};
        short-functions ¦ unmet 2 ¦ java ¦ class A {⏎void f() {⏎LONG}}
        short-functions ¦ met     ¦ py   ¦ def f():⏎  "Does one thing."⏎TWENTY
        short-functions ¦ unmet 1 ¦ py   ¦ def f():⏎LONG
        function-comments ¦ met       ¦ cpp ¦ void a(); // Does a.⏎// Does b.⏎void b();⏎void a() {}⏎void b() {}⏎int main() {⏎// Plays.⏎return 0; }
        function-comments ¦ unmet 3 5 ¦ cpp ¦ // The hunt.⏎⏎void a() {}⏎const int N = 1; // Size.⏎int main() {}
        function-comments ¦ unmet 5   ¦ py  ¦ def a():⏎  "Does a."⏎# Does b.⏎def b(): pass⏎def c(): pass
        grid ¦ met 2   ¦ cpp  ¦ int main() {⏎std::vector<std::vector<char>> field; }
        grid ¦ met 2   ¦ c    ¦ int main(void) {⏎char field[26][26]; }
        grid ¦ unmet 1 ¦ c    ¦ int main(int argc, char *argv[]) { char field[676]; return argv[1][0]; }
        grid ¦ unknown 2 ¦ cpp ¦ int main() { std::string rows[26];⏎rows[1][2] = 'X'; }
        grid ¦ met 2   ¦ java ¦ class A {⏎void f() { var field = new char[5][5]; } }
        grid ¦ met 2   ¦ py   ¦ row = []⏎field = [["."] * 5 for row in range(5)]
        struct ¦ met 1   ¦ c    ¦ typedef struct { int x, y; } Cell;⏎int main(void) { Cell gold; }
        struct ¦ met 2   ¦ cpp  ¦ int main() {⏎struct { char row; char column; bool dug; } gold; }
        struct ¦ unmet 1 ¦ cpp  ¦ struct Cell { int x, y; };⏎int main() {}
        struct ¦ unknown 1 ¦ cpp ¦ struct Game { int tries, size, left; };⏎int main() { Game game; }
        struct ¦ met 2   ¦ java ¦ class A { Cell gold; }⏎record Cell(int x, int y) {}
        struct ¦ met 2   ¦ py   ¦ from collections import namedtuple⏎Cell = namedtuple("Cell", "x y")⏎gold = Cell(1, 2)
        struct ¦ met 2   ¦ py   ¦ import typing⏎Cell = typing.NamedTuple("Cell", [("x", int), ("y", int)])⏎gold = Cell(1, 2)
        struct ¦ met 1   ¦ py   ¦ Cell = NamedTuple("Cell", x=int, y=int)⏎gold = Cell(1, 2)
        struct ¦ met 1   ¦ py   ¦ Cell = TypedDict('Cell', {'a': int, 'b': int}, total=False)⏎gold: Cell = {}
        struct ¦ unmet 1 ¦ py   ¦ Game = NamedTuple("Game", [("field", list), ("tries", int)])⏎game = Game([], 0)
        struct ¦ met 1   ¦ py   ¦ class Cell:⏎  def __init__(self, x, y):⏎    self.x, self.y = x, y⏎gold = Cell(1, 2)
        standard-libraries ¦ unmet 3 ¦ cpp  ¦ #include <cmath>⏎// #include <x.h>⏎#include <conio.h>⏎#include "pch.h"⏎int main() {}
        standard-libraries ¦ unmet 2 ¦ java ¦ import static java.lang.Math.*;⏎import org.x.Y;⏎class A {}
        standard-libraries ¦ unmet 3 ¦ py   ¦ import os.path, sys as s⏎from math import sqrt⏎import numpy as np
        header ¦ unknown ¦ cpp ¦ // By me.⏎int main() {}
        header ¦ unmet 2 ¦ cpp ¦ // The hunt.⏎// Name: ____⏎int main() {}
        header ¦ unmet 2 ¦ cpp ¦ // The hunt.⏎// Name: TODO⏎int main() {}
        header ¦ met     ¦ cpp ¦ // The hunt.⏎// Name: Todor⏎int main() {}
        pseudocode ¦ unmet 1   ¦ py ¦ # Pseudocode:⏎#   TODO⏎# End of the pseudocode.
        pseudocode ¦ unmet 1   ¦ c  ¦ /* Pseudocode: (to do)⏎ * TBD...⏎ * End of the pseudocode. */
        pseudocode ¦ unknown 1 ¦ py ¦ # Pseudocode:⏎#   TODO: write this later⏎# End of the pseudocode.
        pseudocode ¦ met       ¦ py ¦ # Pseudocode:⏎#   read a command⏎#   TODO: the rest⏎# End of the pseudocode.
        functions ¦ unmet 1 ¦ c ¦ void a(void); void b(void); void c(void);⏎void a(void) {}⏎int main(void) {}
        functions ¦ met     ¦ c ¦ void a(void) {} char *b(void) {} static int c() {}⏎int main(void) {}
        """)
    void itSeesThroughWhatOnlyLooksLikeABreachAndWhatHidesOne(
            String id, String expected, String ending, String source) {
        String statement = ending.equals("py") ? "  a += 1\n" : "a++;\n";
        String text =
                source.replace("⏎", "\n").replace("LONG", statement.repeat(21)).replace("TWENTY", statement.repeat(20));
        String game = id.matches("functions|pseudocode") ? "explorer" : "hunt";
        assertThat(verdict(check(game, Map.of("lab." + ending, text + "\n")), id))
                .isEqualTo(expected);
    }

    @Test
    void aHeaderIsReadTooAndIsTheStudentsOwnLibrary() {
        List<CodingStandardResult> results = check(
                "hunt",
                Map.of(
                        "hunt.cpp",
                        "#include \"field.h\"\nint main() {}",
                        "field.h",
                        "#pragma once\nchar field[26][26];"));
        assertThat(results.get(0).places())
                .extracting(CodingStandardResult.Place::text)
                .containsExactly("field.h:2  field is a global variable.");
        assertThat(verdict(results, "grid") + " " + verdict(results, "standard-libraries"))
                .isEqualTo("met 2 met");
    }

    @ParameterizedTest
    @CsvSource({"hunt, hunt.cpp", "explorer, Explorer.java", "letters, letters.py"})
    void theModelSolutionsMeetThemAll(String game, String file) throws IOException {
        assertThat(check(
                        game,
                        Map.of(file, Files.readString(Path.of("src/test/resources/programs", file))),
                        "Words of its own"))
                .allSatisfy(result ->
                        assertThat(result.status()).as(result.toString()).isEqualTo(CodingStandardResult.Status.MET));
    }

    @Test
    void theExampleInsultOrTreasureIsNotTheStudentsOwnAndWithNoSourceTheRestIsUnknown() {
        String insult = "With the greatest respect my toaster finds letters faster!";
        assertThat(verdict(check("letters", Map.of("a.py", ""), insult), "own-insult"))
                .startsWith("unmet");
        assertThat(verdict(check("explorer", Map.of("a.py", ""), "You found a Dragon's egg!"), "own-treasure"))
                .startsWith("unmet");
        Coursework letters = Courseworks.standard().of("letters");
        assertThat(StandardsChecker.of(letters.standards(), Optional.empty(), letters.setup(Map.of()), List.of()))
                .extracting(CodingStandardResult::status)
                .containsOnly(CodingStandardResult.Status.UNKNOWN);
    }

    static List<CodingStandardResult> ofStarter(String game, String ending, String text) {
        return check(game, Map.of("lab." + ending, text));
    }
}
