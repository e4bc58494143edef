package dev.labarcade.check.build;

import dev.labarcade.check.process.BuildFolder;
import dev.labarcade.engine.text.Resources;
import dev.labarcade.engine.text.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds C and C++, also as they are written for Visual Studio. */
final class CBuilder extends Builder {
    private static final Pattern VOID_MAIN = Pattern.compile("\\bvoid(\\s+)(?:_t)?main(?=\\s*\\()");
    private static final String CALL_OF_VOID_MAIN =
            "\nint main(int count, char **words) { ((void (*)(int, char **)) void_main)(count, words); return 0; }\n";
    private static final Pattern WINDOWS_HEADER = Pattern.compile(
            "(?i)(stdafx|pch|framework|targetver|sdkddkver|conio|tchar|direct|dos|io|process|windows)\\.h");
    private static final Pattern WINDOWS_FUNCTION = Pattern.compile(
            "\\b(?:_?(?:[fs]?scanf|gets|str[a-z]{3,4}|[fs]?printf|fopen|itoa|localtime)_s|_getche?|_stricmp|_?strupr|_?strlwr|_?itoa)(?=\\s*\\()|\\b(?:fflush|rewind)\\s*\\(\\s*stdin\\s*\\)");
    private static final Pattern MISSING_HEADER =
            Pattern.compile("fatal error: '?([^\\s':]+)'?(?:: No such file| file not found).*\\n.*#\\s*include\\s*<");
    private static final Pattern MISSING_OF_WINDOWS = Pattern.compile(
            "(?m)(?=^.*(?:undeclared|not declared|unknown type|does not name a type|undefined reference)).*?[‘'`]([A-Z]\\w{3,})[’']");

    private final Path headers;
    private boolean usesWindows;

    CBuilder(BuildFolder buildFolder, Sources sources) throws IOException {
        super(buildFolder, sources);
        this.headers = buildFolder.subfolder("headers");
    }

    /** The newest version of the language comes first, and then one that allows what that has taken away or has not yet added. */
    @Override
    List<String> compile() throws IOException, InterruptedException {
        boolean isCpp = sources.language() == Language.CPP;
        String program = buildFolder.subfolder("bin").resolve("program.exe").toString();
        Optional<Path> compiler =
                isCpp ? tool("--version", "g++", "c++", "clang++") : tool("--version", "gcc", "cc", "clang");
        if (compiler.isEmpty()) {
            return withVisualStudio(program, isCpp ? "a C++ compiler (g++ or clang++)" : "a C compiler (gcc or clang)");
        }
        List<String> command = new ArrayList<>(
                List.of(compiler.get().toString(), "-w", "-fpermissive", "-o", program, "-I" + headers));
        command.addAll(copyAll());
        command.addAll(List.of("-x", "c", resource("support.c").toString(), "-x", isCpp ? "c++" : "c"));
        command.addAll(units());
        command.add("-lm");
        Optional<String> errors = errorsOf(with(command, isCpp ? "-std=gnu++2a" : "-std=gnu17"));
        if (errors.isPresent()
                && errorsOf(
                                isCpp
                                        ? with(command, "-std=gnu++14")
                                        : with(command, "-std=gnu2x", "-include", "stdbool.h"))
                        .isPresent()) {
            throw failure(
                    errors.get(),
                    usesWindows && !MISSING_HEADER.matcher(errors.get()).find() ? MISSING_OF_WINDOWS : MISSING_HEADER);
        }
        return List.of(program);
    }

    private List<String> withVisualStudio(String program, String otherwise) throws IOException, InterruptedException {
        Path cl = buildFolder.tools("cl").stream()
                .filter(tool -> BuildFolder.ON_WINDOWS)
                .findFirst()
                .orElseThrow(() -> CannotBuild.withoutTool(otherwise));
        for (Path file : sources.all()) {
            write(folder.resolve(file), sources.bytes(file));
        }
        Optional<String> errors = errorsOf(with(
                List.of(cl.toString(), "/nologo", "/w", "/EHsc", "/std:c++20", "/Fe" + program),
                units().toArray(String[]::new)));
        if (errors.isPresent()) {
            throw failure(errors.get(), MISSING_HEADER);
        }
        return List.of(program);
    }

    private static List<String> with(List<String> command, String... more) {
        return Stream.concat(command.stream(), Stream.of(more)).toList();
    }

    /** A source file that another includes is compiled as part of that one. */
    private List<String> units() {
        References references = new References(sources.files());
        Set<Path> included = sources.all().stream()
                .flatMap(file -> references.includedBy(file).stream())
                .collect(Collectors.toSet());
        return sources.all().stream()
                .filter(file -> Language.isOfC(file) && (!included.contains(file) || file.equals(sources.start())))
                .map(file -> "." + File.separator + file)
                .toList();
    }

    /** Copies the sources, and makes the headers that they ask for in vain. Returns the flags that the compiler needs for that. */
    private List<String> copyAll() throws IOException {
        Set<String> flags = new LinkedHashSet<>();
        boolean isForWindows = false;
        for (Path file : sources.files().keySet().stream()
                .filter(each -> Language.isHeader(each) || sources.all().contains(each))
                .toList()) {
            write(folder.resolve(file), forTheCompiler(file));
            if (sources.all().contains(file)) {
                flags.add("-I" + folder.resolve(file).getParent());
                for (MatchResult include :
                        References.INCLUDE.matcher(sources.text(file)).results().toList()) {
                    isForWindows |= provide(include.group(2));
                }
                List<String> calls = WINDOWS_FUNCTION
                        .matcher(new References(sources.files()).code(file))
                        .results()
                        .map(MatchResult::group)
                        .filter(call -> !definesItself(call))
                        .toList();
                leniencies.addAll(calls);
                isForWindows |= !calls.isEmpty();
            }
        }
        return isForWindows
                ? with(
                        List.copyOf(flags),
                        "-include",
                        resource("visual-studio.h").toString())
                : List.copyOf(flags);
    }

    private boolean definesItself(String function) {
        return sources.mentions(Pattern.compile("(?m)^\\w[\\w *]*[ *]" + Pattern.quote(function) + "\\s*\\([^;]*\\{"));
    }

    /** The file's own bytes, unless they are UTF-16, which no compiler here reads. A void main gets a proper one to call it. */
    private byte[] forTheCompiler(Path file) {
        String bytes = new String(TextFiles.withoutUtf16(sources.bytes(file)), StandardCharsets.ISO_8859_1);
        if (file.equals(sources.start())
                && VOID_MAIN.matcher(new References(sources.files()).code(file)).find()) {
            leniencies.add("void main");
            bytes = VOID_MAIN.matcher(bytes).replaceAll("void$1void_main") + CALL_OF_VOID_MAIN;
        }
        return bytes.getBytes(StandardCharsets.ISO_8859_1);
    }

    /** Makes a header that Windows would find, in whatever case it is named. Returns whether it is one of Windows's own. */
    private boolean provide(String included) throws IOException {
        String name = included.replaceFirst(".*[/\\\\]", "");
        Optional<Path> own = sources.all().stream()
                .filter(file -> String.valueOf(file.getFileName()).equalsIgnoreCase(name))
                .findFirst();
        boolean isOfWindows = WINDOWS_HEADER.matcher(included).matches();
        if (!included.matches("[\\w .-]+")
                || own.filter(file -> String.valueOf(file.getFileName()).equals(name))
                        .isPresent()) {
            return isOfWindows;
        }
        if (own.isPresent()) {
            standIn(included, "#include \"" + folder.resolve(own.get()) + "\"\n");
        } else if (included.equalsIgnoreCase("windows.h")) {
            usesWindows = true;
            standIn(included, Resources.read("checker/windows.h"));
        } else if (isOfWindows) {
            standIn(included, "");
        } else if (!BuildFolder.ON_WINDOWS
                && included.matches("(?i)(std\\w+|math|string|time|ctype)\\.h|iostream|string|vector")
                && !included.equals(included.toLowerCase(Locale.ROOT))) {
            standIn(included, "#include_next <" + included.toLowerCase(Locale.ROOT) + ">\n");
        }
        return isOfWindows;
    }

    private void standIn(String header, String text) throws IOException {
        leniencies.add(header);
        Files.writeString(headers.resolve(header), text);
    }

    private Path resource(String name) throws IOException {
        return Files.writeString(buildFolder.subfolder("bin").resolve(name), Resources.read("checker/" + name));
    }
}
