package dev.labarcade.checker.build;

import dev.labarcade.checker.process.BuildFolder;
import dev.labarcade.engine.text.Resources;
import dev.labarcade.engine.text.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds C and C++ with GCC or clang, also as they are written for Visual Studio. */
final class CBuilder extends ProgramBuilder {
    private static final Pattern VOID_MAIN = Pattern.compile("\\bvoid(\\s+)(?:_t)?main(?=\\s*\\()");
    private static final String CALL_OF_VOID_MAIN =
            "\nint main(int count, char **words) { ((void (*)(int, char **)) void_main)(count, words); return 0; }\n";

    /** How GCC, clang and GNU's linker, and then Apple's linker, report a name that they do not know. */
    private static final Pattern UNKNOWN_NAME = Pattern.compile(
            "(?m)^(?=.*(?:undeclared|not declared|unknown type|does not name a type|undefined reference)).*?[‘'`](\\w+)[’']"
                    + "|\"_(\\w+)\", referenced from");

    /** A quoted line such as {@code int WINAPI run(}, which is an error of syntax if no header defines the macro. */
    private static final Pattern MACRO_IN_A_DECLARATION = Pattern.compile("\\w[ *]+([A-Z_]{4,}) +\\w+ *\\(");

    /** Names that Visual Studio or a Mac may have, although this computer does not. */
    private static final Pattern OF_ANOTHER_SYSTEM =
            Pattern.compile("_+[a-z]\\w+|[a-z]{4,}_s|fpurge|strl(cpy|cat)|arc4random\\w*");

    private final boolean isCpp = sources.language() == Language.CPP;
    private final Path bin;
    private final String program;
    private final StandInHeaders standIns;
    private final VisualStudioPrelude prelude;

    CBuilder(BuildFolder buildFolder, ProgramSources sources) throws IOException {
        super(buildFolder, sources);
        this.bin = buildFolder.subfolder("bin");
        this.program = bin.resolve("program.exe").toString();
        this.standIns = new StandInHeaders(buildFolder, folder, sources);
        this.prelude = new VisualStudioPrelude(sources);
    }

    @Override
    List<String> compile() throws IOException, InterruptedException {
        Optional<Path> compiler =
                isCpp ? tool("--version", "g++", "c++", "clang++") : tool("--version", "gcc", "cc", "clang");
        if (compiler.isPresent()) {
            compileWith(compiler.get().toString());
        } else {
            compileWithVisualStudio();
        }
        return List.of(program);
    }

    private void compileWith(String compiler) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(compiler, "-o", program, compileSupportCode(compiler)));
        command.addAll(lenientFlags(compiler));
        command.add("-I" + standIns.folder());
        command.addAll(copySources());
        command.addAll(List.of("-x", isCpp ? "c++" : "c"));
        command.addAll(units());
        command.add("-lm");

        List<String> usual = with(command, List.of(isCpp ? "-std=gnu++2a" : "-std=gnu17"));
        Optional<String> errors = errorsOf(with(usual, preludeFlags()));
        while (errors.isPresent() && standIns.provideMissing(errors.get())) {
            errors = errorsOf(with(usual, preludeFlags()));
        }
        leniencies.addAll(standIns.names());
        leniencies.addAll(prelude.calls());
        if (errors.isEmpty()) {
            return;
        }
        // C++20 has taken away some things that older programs use, and C17 does not yet have bool.
        List<String> otherVersion = isCpp ? List.of("-std=gnu++14") : List.of("-std=gnu2x", "-include", "stdbool.h");
        if (errorsOf(with(with(command, otherVersion), preludeFlags())).isEmpty()) {
            return;
        }
        // A name in our prelude may clash with one of the program's own, so it is also tried as it is.
        if (preludeFlags().isEmpty() || errorsOf(usual).isPresent()) {
            throw failureFrom(errors.get());
        }
    }

    /** New compilers reject some old habits that Visual Studio only warns of. On a Mac, gcc is another name for clang. */
    private List<String> lenientFlags(String compiler) throws IOException, InterruptedException {
        boolean isClang =
                buildFolder.ask(List.of(compiler, "--version")).output().contains("clang");
        return List.of("-w", isClang ? "-Wno-everything" : "-fpermissive");
    }

    /** Compiles support.c by itself, since clang refuses a C++ flag for a C file. Returns the object file. */
    private String compileSupportCode(String compiler) throws IOException, InterruptedException {
        Path source = buildFolder.write(bin.resolve("support.c"), Resources.read("checker/support.c"));
        String object = bin.resolve("support.o").toString();
        Optional<String> errors = errorsOf(List.of(compiler, "-w", "-o", object, "-c", "-x", "c", source.toString()));
        if (errors.isPresent()) {
            throw CannotBuildException.withOurOwnCode(errors.get());
        }
        return object;
    }

    private List<String> preludeFlags() throws IOException {
        String text = prelude.text(standIns.hasWindowsHeader());
        if (text.isEmpty()) {
            return List.of();
        }
        Path file = buildFolder.write(bin.resolve("prelude.h"), text);
        // Clang knows the function index even where no header declares it.
        return List.of("-include", file.toString(), "-fno-builtin-index");
    }

    /** Blames the program, unless the errors may come from a part of Windows or a library that this computer lacks. */
    private RuntimeException failureFrom(String errors) {
        boolean usesWindows = standIns.names().stream().anyMatch("windows.h"::equalsIgnoreCase);
        Matcher macro = MACRO_IN_A_DECLARATION.matcher(errors);
        if ((usesWindows || !standIns.emptyLibraries().isEmpty()) && macro.find()) {
            return CannotBuildException.withoutLibrary(macro.group(1));
        }
        String firstError = errors.lines()
                .filter(line -> line.contains("error: "))
                .findFirst()
                .orElse("");
        if (firstError.contains("error: expected") && firstError.contains(";")) {
            // No header would mend a missing semicolon. Any later errors may follow from it.
            return BuildFailure.of(errors);
        }
        if (!standIns.emptyLibraries().isEmpty()) {
            return CannotBuildException.withoutHeaders(standIns.emptyLibraries(), errors);
        }
        for (MatchResult unknown : UNKNOWN_NAME.matcher(errors).results().toList()) {
            String name = Objects.requireNonNullElse(unknown.group(1), unknown.group(2));
            if (OF_ANOTHER_SYSTEM.matcher(name).matches() || (usesWindows && name.matches("[A-Z]\\w{3,}"))) {
                return CannotBuildException.withoutLibrary(name);
            }
        }
        if (standIns.emptyOwnHeaders().isEmpty()) {
            return BuildFailure.of(errors);
        }
        return BuildFailure.withoutHeaders(standIns.emptyOwnHeaders(), errors);
    }

    private void compileWithVisualStudio() throws IOException, InterruptedException {
        List<Path> found = BuildFolder.ON_WINDOWS ? buildFolder.tools("cl") : List.of();
        if (found.isEmpty()) {
            throw CannotBuildException.withoutTool(
                    isCpp ? "a C++ compiler (g++ or clang++)" : "a C compiler (gcc or clang)");
        }
        for (Path file : sources.all()) {
            buildFolder.write(folder.resolve(file), sources.bytes(file));
        }
        Optional<String> errors = errorsOf(with(
                List.of(found.get(0).toString(), "/nologo", "/w", "/EHsc", "/std:c++20", "/Fe" + program), units()));
        if (errors.isPresent()) {
            throw BuildFailure.of(errors.get());
        }
    }

    private static List<String> with(List<String> command, List<String> more) {
        return Stream.concat(command.stream(), more.stream()).toList();
    }

    /** Returns the files to compile. A source file that another includes is compiled as part of that one. */
    private List<String> units() {
        SourceReferences references = new SourceReferences(sources.files());
        Set<Path> included = sources.all().stream()
                .flatMap(file -> references.includedBy(file).stream())
                .collect(Collectors.toSet());
        return sources.all().stream()
                .filter(file -> Language.isOfC(file) && (!included.contains(file) || file.equals(sources.start())))
                .map(file -> "." + File.separator + file)
                .toList();
    }

    /** Copies the sources into the build folder, and returns the flags with which the compiler finds their headers. */
    private Set<String> copySources() throws IOException {
        for (Path file : sources.files().keySet()) {
            if (Language.isHeader(file) || sources.all().contains(file)) {
                buildFolder.write(folder.resolve(file), forTheCompiler(file));
            }
        }
        Set<String> flags = new LinkedHashSet<>();
        for (Path file : sources.all()) {
            // With -I, a Mac would take the program's own Time.h for <time.h>.
            flags.add("-iquote" + folder.resolve(file).getParent());
            for (MatchResult include : SourceReferences.INCLUDE
                    .matcher(sources.text(file))
                    .results()
                    .toList()) {
                standIns.replaceIfKnown(include.group(2));
            }
        }
        return flags;
    }

    /** Returns the file's own bytes, unless they are UTF-16. A void main gets a proper main function to call it. */
    private byte[] forTheCompiler(Path file) {
        String bytes = new String(TextFiles.withoutUtf16(sources.bytes(file)), StandardCharsets.ISO_8859_1);
        if (file.equals(sources.start())
                && VOID_MAIN
                        .matcher(new SourceReferences(sources.files()).code(file))
                        .find()) {
            leniencies.add("void main");
            bytes = VOID_MAIN.matcher(bytes).replaceAll("void$1void_main") + CALL_OF_VOID_MAIN;
        }
        return bytes.getBytes(StandardCharsets.ISO_8859_1);
    }
}
