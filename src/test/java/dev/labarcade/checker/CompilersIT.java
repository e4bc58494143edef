package dev.labarcade.checker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.labarcade.support.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/**
 * Correct C and C++ programs, mostly written for Visual Studio, must pass with each compiler that a student may have.
 */
@Tag("slow")
class CompilersIT {
    static final String VISUAL_STUDIO = """
        #include "StdAfx.h"
        #include <Windows.h>
        #include <conio.h>
        #include <Stdio.h>
        void main()
        {
            char line[99], word[99], more[99], said[99];
            int count = 0;
            SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), 7);
            if (!SetConsoleOutputCP(CP_UTF8)) return;
            system("cls");
            printf_s("Let us count.\\n");
            while (count < 3) {
                printf("Next? ");
                if (scanf_s(" %98[^\\n]", line, 99) != 1) return;
                int words = sscanf_s(line, "%s %s", word, 99, more, 99);
                strcpy_s(said, 99, "Please type n.");
                if (words == 1 && _stricmp(word, "n") == 0) sprintf_s(said, 99, "That makes %d.", ++count);
                puts(said);
                Sleep(1000);
            }
            system("pause");
            _getch();
        }
        """;

    private static final String COPIES = """
        char to[6];
        if (strncpy_s(to, "abc", 2) != 0 || strncat_s(to, "cde", 2) != 0 || strcmp(to, "abcd") != 0) return 1;
        strncpy_s(to, 6, "abcdefgh", _TRUNCATE);
        if (strcmp(to, "abcde") != 0) return 1;
        """;

    private static final String SLEEPS =
            "struct timespec wait = {99, 0}; sleep(99); usleep(99000000); nanosleep(&wait, 0);";

    private static final String FLUSHES = VISUAL_STUDIO.replace(
            "int words =", "fflush(stdin); for (int c = 0; c != '\\n' && c != EOF;) c = getchar(); int words =");

    private static final Map<String, String> PROGRAMS = Map.ofEntries(
            Map.entry("visual studio.c", VISUAL_STUDIO),
            Map.entry("visual studio.cpp", "#include <iostream>\n#include <fstream>\n" + VISUAL_STUDIO),
            Map.entry("flushes.c", FLUSHES),
            Map.entry("flushes.cpp", "#include <cstdio>\n" + FLUSHES.replace("fflush", "std::fflush")),
            Map.entry("copies.cpp", Marked.afterDoing(COPIES)),
            Map.entry("own random.c", VISUAL_STUDIO + "int random(int n) { return n; }\nint index;\n"),
            Map.entry("own random.cpp", "#include <iostream>\n" + Marked.RIGHT + "int random() { return 4; }\n"),
            Map.entry("own getch.c", Marked.afterDoing("fflush(stdin);") + "int getch(void) { return 0; }\n"),
            Map.entry("unused headers.cpp", "#include <WinError.h>\n#include \"targetver.h\"\n" + Marked.RIGHT),
            Map.entry(
                    "old habits.c",
                    Marked.afterDoing("if (twice(toupper('a')) != 130) return;") + "twice(int n) { return 2 * n; }\n"),
            Map.entry("wide.c", Marked.afterDoing("unsigned __int64 state = 1;")),
            Map.entry("narrowing.cpp", Marked.afterDoing("int code = 65; char letters[] = {code};")),
            Map.entry("sleeps.c", "#include <time.h>\n#include <unistd.h>\n" + Marked.afterDoing(SLEEPS)),
            Map.entry(
                    "sleeps.cpp",
                    "#include <chrono>\n#include <thread>\n"
                            + Marked.afterDoing("std::this_thread::sleep_for(std::chrono::seconds(99));")));

    private final Path folder = Programs.scratchFolder();

    /** Writes scripts called gcc and g++ that run the given commands, just as gcc and g++ run clang on a Mac. */
    private void install(String forC, String forCpp) throws IOException {
        for (Map.Entry<String, String> tool : Map.of("gcc", forC, "g++", forCpp).entrySet()) {
            String[] words = tool.getValue().split(" ", 2);
            String command = Programs.need(words[0]) + (words.length > 1 ? " " + words[1] : "");
            Files.writeString(folder.resolve(tool.getKey()), "#!/bin/sh\nexec " + command + " \"$@\"\n")
                    .toFile()
                    .setExecutable(true);
        }
    }

    private Checked check(String game, String name, String source) throws IOException {
        Path file = Files.writeString(Programs.scratchFolder().resolve(name), source);
        return Checked.withToolsFrom(folder, game, file, "--json");
    }

    private void assertThatEveryProgramPasses() throws IOException {
        for (Map.Entry<String, String> program : PROGRAMS.entrySet()) {
            Checked checked = check("counting", program.getKey(), program.getValue());
            assertThat(checked.status()).as(program.getKey() + ": " + checked).isZero();
        }
    }

    @Test
    void theProgramsPassWithGcc() throws IOException {
        install("gcc", "g++");
        assertThatEveryProgramPasses();
    }

    /**
     * Two versions of clang are tested, because version 16 and later reject code that older versions only warn about.
     */
    @ParameterizedTest
    @CsvSource({"clang, clang++ -stdlib=libc++", "clang-19, clang++-19 -stdlib=libstdc++"})
    void theProgramsAndTheModelSolutionsPassWithClang(String forC, String forCpp) throws IOException {
        install(forC, forCpp);
        assertThatEveryProgramPasses();
        for (String model : List.of("birds.c", "hunt.cpp")) {
            String source = Files.readString(Path.of("src/test/resources/programs", model));
            Checked checked = check(model.split("\\.", -1)[0], model, source);
            assertThat(checked.status()).as(checked.toString()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({"gcc, g++", "clang, clang++"})
    void onlyTheProgramsOwnErrorIsHeldAgainstIt(String forC, String forCpp) throws IOException {
        install(forC, forCpp);

        Checked typo = check("counting", "a.cpp", VISUAL_STUDIO.replace("int count", "int cuont"));
        assertThat(typo.findings()).singleElement().asString().startsWith("build");
        assertThat(typo.out()).contains("count").doesNotContain("prelude", "everything");

        Checked semicolon =
                check("counting", "a.c", "#include <tchar.h>\n" + VISUAL_STUDIO.replace("puts(said);", "puts(said)"));
        assertThat(semicolon.findings()).singleElement().asString().startsWith("build");
        assertThat(semicolon.out()).doesNotContain("tchar.h", "StdAfx.h");

        Map<String, String> needs = Map.of(
                "studio.h", "#include <studio.h>\n" + Marked.RIGHT,
                "fpurge", Marked.afterDoing("fpurge(stdin);"),
                "graphics.h", "#include <graphics.h>\n" + Marked.afterDoing("circle(1, 2, 3);"),
                "memcpy_s", Marked.afterDoing("char to[2]; memcpy_s(to, 2, \"a\", 2);"),
                "WINAPI", "#include <windows.h>\nint WINAPI one(void) { return 1; }\n" + Marked.RIGHT,
                "MessageBox", "#include <windows.h>\n" + Marked.afterDoing("MessageBox(0, 0, 0, 0);"));
        for (Map.Entry<String, String> need : needs.entrySet()) {
            for (String name : List.of("a.c", "a.cpp")) {
                JsonNode report = check("counting", name, need.getValue()).json();
                assertThat(report.get("judged").asBoolean())
                        .as(report.toString())
                        .isFalse();
                assertThat(report.get("note").asString()).contains(need.getKey(), "not installed");
            }
        }
    }

    /** Each -D flag breaks one of the checker's support files, but has no effect on the student's program. */
    @ParameterizedTest
    @ValueSource(strings = {"gcc -Dseed_of_the_case=int", "gcc -Dvs_each=int"})
    void anErrorInTheSupportCodeIsTheCheckersFailureAndNotTheStudents(String compiler) throws IOException {
        install(compiler, "g++");

        Checked checked = check("counting", "a.c", VISUAL_STUDIO);

        assertThat(checked.status()).as(checked.toString()).isEqualTo(2);
        assertThat(checked.findings()).isEmpty();
        assertThat(checked.json().get("rules").findValuesAsString("status")).containsOnly("unknown");
        assertThat(checked.err()).contains("own support code", "error");
    }
}
