package dev.labarcade.checker.build;

import dev.labarcade.engine.text.Resources;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The text that the compiler reads before each source file, so that a program written for Visual Studio builds. */
final class VisualStudioPrelude {
    private static final Pattern CALL = Pattern.compile(
            "\\b(?:_?(?:[fs]?scanf|gets|str[a-z]{3,4}|[fs]?printf|fopen|itoa|localtime)_s|_getche?|_stricmp|_?strupr|_?strlwr|_?itoa)(?=\\s*\\()"
                    + "|\\b(?:fflush|rewind)\\s*\\(\\s*stdin\\s*\\)|\\b__int64\\b");

    /** The standard headers declare these on Linux and macOS. In Visual Studio they are free for a program to use. */
    private static final List<String> UNIX_NAMES = List.of("random", "index", "getline", "select");

    private final ProgramSources sources;
    private final Set<String> calls = new LinkedHashSet<>();

    VisualStudioPrelude(ProgramSources sources) {
        this.sources = sources;
        SourceReferences references = new SourceReferences(sources.files());
        for (Path file : sources.all()) {
            CALL.matcher(references.code(file)).results().forEach(call -> calls.add(call.group()));
        }
        calls.removeIf(this::isDefinedByTheProgram);
    }

    /** Returns the program's calls that work only in Visual Studio. */
    Set<String> calls() {
        return calls;
    }

    /** Returns an empty text if the program needs no prelude. */
    String text(boolean includesWindowsHeader) {
        StringBuilder text = new StringBuilder();
        List<String> ownNames =
                UNIX_NAMES.stream().filter(this::isDefinedByTheProgram).toList();
        if (!ownNames.isEmpty()) {
            // A header is read only once, so the system's functions end up with other names.
            ownNames.forEach(name -> text.append("#define " + name + " system_" + name + "\n"));
            text.append("#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <strings.h>\n");
            ownNames.forEach(name -> text.append("#undef " + name + "\n"));
        }
        if (includesWindowsHeader || !calls.isEmpty()) {
            text.append(Resources.read("checker/visual-studio.h"));
        }
        return text.toString();
    }

    /** Returns whether a line that starts with a type defines a function or a variable of this name. */
    private boolean isDefinedByTheProgram(String name) {
        return sources.mentions(Pattern.compile(
                "(?m)^(?!return|else)\\w[\\w *]*[ *]" + Pattern.quote(name) + "\\s*(?:\\([^;]*\\{|[=;,\\[])"));
    }
}
