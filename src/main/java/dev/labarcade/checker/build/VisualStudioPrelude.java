package dev.labarcade.checker.build;

import dev.labarcade.engine.text.ClasspathResources;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Generates the prelude: C code that the compiler reads before each source file, so that a program written for Visual
 * Studio also builds with GCC and clang.
 */
final class VisualStudioPrelude {
    private static final Pattern VISUAL_STUDIO_ONLY = Pattern.compile(
            "\\b(?:_?(?:[fs]?scanf|gets|str[a-z]{3,4}|[fs]?printf|fopen|itoa|localtime)_s|_getche?|_stricmp|_?strupr|_?strlwr|_?itoa)(?=\\s*\\()"
                    + "|\\b(?:fflush|rewind)\\s*\\(\\s*stdin\\s*\\)|\\b__int64\\b");

    /**
     * Names of library functions that exist on Linux and macOS, but not in Visual Studio. A student who uses Visual
     * Studio may give these names to their own functions or variables. On Linux or macOS, the names then clash.
     */
    private static final List<String> UNIX_NAMES = List.of("random", "index", "getline", "select");

    private final ProgramSources sources;
    private final Set<String> calls = new LinkedHashSet<>();

    VisualStudioPrelude(ProgramSources sources) {
        this.sources = sources;
        SourceReferences references = new SourceReferences(sources.files());
        for (Path file : sources.all()) {
            VISUAL_STUDIO_ONLY.matcher(references.code(file)).results().forEach(call -> calls.add(call.group()));
        }
        calls.removeIf(this::isDefinedByTheProgram);
    }

    /**
     * Returns the Visual Studio features that the program uses and that other compilers lack, such as {@code scanf_s}.
     */
    Set<String> calls() {
        return calls;
    }

    /**
     * Returns C code that lets GCC and clang build a program written for Visual Studio. Returns an empty string if the
     * student's program needs no such help.
     */
    String text(boolean isNeededByAHeader) {
        StringBuilder text = new StringBuilder();
        List<String> ownNames =
                UNIX_NAMES.stream().filter(this::isDefinedByTheProgram).toList();
        if (!ownNames.isEmpty()) {
            // The student's program defines a name that the C library also declares, such as "index". To avoid a
            // clash, include the standard headers now, with the library's "index" renamed to "system_index". The
            // program's own includes of these headers then do nothing, because of the headers' include guards.
            ownNames.forEach(name -> text.append("#define " + name + " system_" + name + "\n"));
            text.append("#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <strings.h>\n");
            ownNames.forEach(name -> text.append("#undef " + name + "\n"));
        }
        if (isNeededByAHeader || !calls.isEmpty()) {
            text.append(ClasspathResources.read("checker/visual-studio.h"));
        }
        return text.toString();
    }

    /** Returns whether the program defines a function or variable of this name, on a line that is not indented. */
    private boolean isDefinedByTheProgram(String name) {
        return sources.mentions(Pattern.compile(
                "(?m)^(?!return|else)\\w[\\w *]*[ *]" + Pattern.quote(name) + "\\s*(?:\\([^;]*\\{|[=;,\\[])"));
    }
}
