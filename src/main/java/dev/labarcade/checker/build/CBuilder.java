package dev.labarcade.checker.build;

import dev.labarcade.checker.process.BuildFolder;
import dev.labarcade.engine.text.ClasspathResources;
import dev.labarcade.engine.text.TextFileDecoder;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Builds C and C++ programs, including those written for Visual Studio. It uses GCC or clang, and on Windows falls back
 * to Visual Studio's compiler.
 */
final class CBuilder extends ProgramBuilder {
    private static final Pattern VOID_MAIN = Pattern.compile("\\bvoid(\\s+)(?:_t)?main(?=\\s*\\()");
    private static final String CALL_OF_VOID_MAIN =
            "\nint main(int count, char **words) { ((void (*)(int, char **)) void_main)(count, words); return 0; }\n";

    /**
     * Matches an error about an unknown name. The name is in group 1 for GCC, clang and GNU's linker, and in group 2
     * for Apple's linker.
     */
    private static final Pattern UNKNOWN_NAME = Pattern.compile(
            "(?m)^(?=.*(?:undeclared|not declared|unknown type|does not name a type|undefined reference)).*?[‘'`](\\w+)[’']"
                    + "|\"_(\\w+)\", referenced from");

    /**
     * Matches a declaration that contains a macro, such as {@code int WINAPI run(}. If this computer lacks the header
     * that defines the macro, the compiler reports a syntax error and quotes the declaration. The checker looks for
     * this pattern in the compiler's errors, so that it does not blame the student for correct code.
     */
    private static final Pattern MACRO_IN_A_DECLARATION = Pattern.compile("\\w[ *]+([A-Z_]{4,}) +\\w+ *\\(");

    /** Matches the names of library functions that Visual Studio or macOS may provide, but this computer does not. */
    private static final Pattern NAME_FROM_ANOTHER_SYSTEM =
            Pattern.compile("_+[a-z]\\w+|[a-z]{4,}_s|fpurge|strl(cpy|cat)|arc4random\\w*");

    private final boolean isCpp = sources.language() == Language.CPP;
    private final SourceReferences references = new SourceReferences(sources.files());
    private final Path bin;
    private final String program;
    private final StandInHeaders standIns;
    private final VisualStudioPrelude prelude;

    CBuilder(BuildFolder buildFolder, ProgramSources sources) throws IOException {
        super(buildFolder, sources);
        this.bin = buildFolder.subfolder("bin");
        this.program = bin.resolve("program.exe").toString();
        this.standIns = new StandInHeaders(buildFolder, sourceFolder, sources);
        this.prelude = new VisualStudioPrelude(sources);
    }

    @Override
    List<String> compile() throws IOException, InterruptedException {
        Optional<Path> compiler = isCpp
                ? firstWorkingTool("--version", "g++", "c++", "clang++")
                : firstWorkingTool("--version", "gcc", "cc", "clang");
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
        copySources();
        command.addAll(includeFlags());
        command.addAll(List.of("-x", isCpp ? "c++" : "c"));
        command.addAll(translationUnits());
        command.add("-lm");

        List<String> usualCommand = concat(command, List.of(isCpp ? "-std=gnu++2a" : "-std=gnu17"));
        Optional<String> errors = runCompiler(concat(usualCommand, writePrelude()));
        while (errors.isPresent() && standIns.provideMissing(errors.get())) {
            errors = runCompiler(concat(usualCommand, writePrelude()));
        }
        leniencies.addAll(standIns.names());
        leniencies.addAll(prelude.calls());
        if (errors.isEmpty()) {
            return;
        }
        // The build failed, so try another version of the language. For C++, try C++14, which accepts some old programs
        // that C++20 rejects. For C, try C23 with stdbool.h, in case the program uses bool without including that
        // header.
        List<String> otherVersion = isCpp ? List.of("-std=gnu++14") : List.of("-std=gnu2x", "-include", "stdbool.h");
        if (runCompiler(concat(concat(command, otherVersion), writePrelude())).isEmpty()) {
            return;
        }
        // The builds above may have included a Visual Studio compatibility header (the prelude), whose names can clash
        // with the student's names. If there is a prelude, compile once more without it.
        if (writePrelude().isEmpty() || runCompiler(usualCommand).isPresent()) {
            throw failureFrom(errors.get());
        }
    }

    /**
     * Returns the flags that make GCC or clang accept old-style code, as Visual Studio does. This method identifies the
     * compiler by its {@code --version} output, because on a Mac the command gcc actually runs clang.
     */
    private List<String> lenientFlags(String compiler) throws IOException, InterruptedException {
        boolean isClang =
                buildFolder.queryTool(List.of(compiler, "--version")).output().contains("clang");
        return List.of("-w", isClang ? "-Wno-everything" : "-fpermissive");
    }

    /**
     * Compiles support.c, the checker's replacements for some library functions, and returns the object file's path.
     * This C file is compiled separately, because the student's files may need C++ flags that clang refuses for C.
     */
    private String compileSupportCode(String compiler) throws IOException, InterruptedException {
        Path source = buildFolder.write(bin.resolve("support.c"), ClasspathResources.read("checker/support.c"));
        String object = bin.resolve("support.o").toString();
        Optional<String> errors =
                runCompiler(List.of(compiler, "-w", "-o", object, "-c", "-x", "c", source.toString()));
        if (errors.isPresent()) {
            throw CannotBuildException.inSupportCode(errors.get());
        }
        return object;
    }

    /**
     * Writes the Visual Studio compatibility header (the prelude), and returns the compiler flags that include it.
     * Returns no flags if the program does not need the header.
     */
    private List<String> writePrelude() throws IOException {
        String text = prelude.text(standIns.needsPrelude());
        if (text.isEmpty()) {
            return List.of();
        }
        Path file = buildFolder.write(bin.resolve("prelude.h"), text);
        // The flag -fno-builtin-index lets students use "index" as a name. Otherwise clang reserves that name for a
        // built-in function.
        return List.of("-include", file.toString(), "-fno-builtin-index");
    }

    /**
     * Returns the exception for a failed build. If the cause may be that this computer lacks a library or a Windows
     * feature, returns a {@link CannotBuildException}. Otherwise returns a {@link CompileErrorException}.
     */
    private RuntimeException failureFrom(String errors) {
        boolean usesWindows = standIns.names().stream().anyMatch("windows.h"::equalsIgnoreCase);
        boolean lacksLibrary = !standIns.emptyLibraryHeaders().isEmpty();
        Matcher macro = MACRO_IN_A_DECLARATION.matcher(errors);
        if ((usesWindows || lacksLibrary) && macro.find()) {
            return CannotBuildException.withoutLibrary(macro.group(1));
        }
        // One error often causes others, so the first error is the most reliable.
        String firstError = errors.lines()
                .filter(line -> line.contains("error: "))
                .findFirst()
                .orElse("");
        if (firstError.contains("error: expected") && firstError.contains(";")) {
            // The student left out a semicolon. Report that now, before the checks below can blame the failed build on
            // a library that this computer lacks.
            return CompileErrorException.of(errors);
        }
        if (lacksLibrary) {
            return CannotBuildException.withoutHeaders(standIns.emptyLibraryHeaders(), errors);
        }
        for (MatchResult unknown : UNKNOWN_NAME.matcher(errors).results().toList()) {
            String name = Objects.requireNonNullElse(unknown.group(1), unknown.group(2));
            boolean mayBeWindowsApi = usesWindows && name.matches("[A-Z]\\w{3,}");
            if (mayBeWindowsApi || NAME_FROM_ANOTHER_SYSTEM.matcher(name).matches()) {
                return CannotBuildException.withoutLibrary(name);
            }
        }
        if (standIns.emptyOwnHeaders().isEmpty()) {
            return CompileErrorException.of(errors);
        }
        return CompileErrorException.withoutHeaders(standIns.emptyOwnHeaders(), errors);
    }

    private void compileWithVisualStudio() throws IOException, InterruptedException {
        List<Path> found = BuildFolder.ON_WINDOWS ? buildFolder.usableTools("cl") : List.of();
        if (found.isEmpty()) {
            throw CannotBuildException.withoutTool(
                    isCpp ? "a C++ compiler (g++ or clang++)" : "a C compiler (gcc or clang)");
        }
        for (Path file : sources.all()) {
            buildFolder.write(sourceFolder.resolve(file), sources.bytes(file));
        }
        Optional<String> errors = runCompiler(concat(
                List.of(found.get(0).toString(), "/nologo", "/w", "/EHsc", "/std:c++20", "/Fe" + program),
                translationUnits()));
        if (errors.isPresent()) {
            throw CompileErrorException.of(errors.get());
        }
    }

    private static List<String> concat(List<String> command, List<String> more) {
        return Stream.concat(command.stream(), more.stream()).toList();
    }

    /**
     * Returns the files to pass to the compiler. A source file that another file includes is not compiled separately.
     */
    private List<String> translationUnits() {
        Set<Path> included = sources.all().stream()
                .flatMap(file -> references.referencedBy(file).stream())
                .collect(Collectors.toSet());
        return sources.all().stream()
                .filter(file -> Language.isCOrCpp(file) && (!included.contains(file) || file.equals(sources.start())))
                .map(file -> "." + File.separator + file)
                .toList();
    }

    /**
     * Copies the sources and headers into the build folder, and writes substitutes for windows.h and conio.h if needed.
     */
    private void copySources() throws IOException {
        for (Path file : sources.files().keySet()) {
            if (Language.isHeader(file) || sources.all().contains(file)) {
                copySource(file);
            }
        }
        for (Path file : sources.all()) {
            Matcher include = SourceReferences.INCLUDE.matcher(sources.text(file));
            while (include.find()) {
                standIns.replaceIfKnown(include.group(2));
            }
        }
    }

    /**
     * Copies one file into the build folder, converting UTF-16 to UTF-8. If the program's entry point is the
     * non-standard {@code void main}, the copy renames that function and calls it from a new {@code int main}.
     */
    private void copySource(Path file) throws IOException {
        // Decoding and encoding as ISO 8859-1 leaves every byte unchanged, whatever the file's real encoding is.
        String code = new String(TextFileDecoder.withoutUtf16(sources.bytes(file)), StandardCharsets.ISO_8859_1);
        if (file.equals(sources.start())
                && VOID_MAIN.matcher(references.code(file)).find()) {
            leniencies.add("void main");
            code = VOID_MAIN.matcher(code).replaceAll("void$1void_main") + CALL_OF_VOID_MAIN;
        }
        buildFolder.write(sourceFolder.resolve(file), code.getBytes(StandardCharsets.ISO_8859_1));
    }

    /**
     * Returns the flags that tell the compiler which folders hold the student's headers. The flags use -iquote instead
     * of -I, so that they do not affect includes in angle brackets. Otherwise {@code <time.h>} would find a student's
     * own Time.h on a Mac, where file names ignore case.
     */
    private List<String> includeFlags() {
        return sources.all().stream()
                .map(file -> "-iquote" + sourceFolder.resolve(file).getParent())
                .distinct()
                .toList();
    }
}
