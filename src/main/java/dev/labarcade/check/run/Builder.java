package dev.labarcade.check.run;

import dev.labarcade.engine.text.Resources;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds a program from its sources with the tools on the path, in a folder of the checker's own. */
public final class Builder {

    private static final int LINES_OF_ERRORS = 12;

    /** What comes before the length of a wait in Java. */
    private static final Pattern JAVA_SLEEP =
            Pattern.compile("\\b(Thread|[A-Z]*SECONDS|MINUTES)\\.sleep\\((?![\\w.]*Duration)");

    private static final Pattern WINDOWS_ONLY = Pattern.compile(
            "conio\\.h|[Ww]indows\\.h|stdafx\\.h|pch\\.h|\\b\\w+_s\\b(?<=scanf_s|gets_s|strcpy_s|printf_s)");
    private static final Pattern PUBLIC_TYPE = Pattern.compile(
            "(?m)(^[ \\t]*|; *)public\\s+(?:(?:final|abstract|sealed)\\s+)*(?:class|record|enum|interface)\\s+([\\p{L}\\p{N}_$]+)");

    /** Quick to start, and small enough for the limit on memory. */
    private static final List<String> SMALL_JVM = List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xmx256m",
            "-XX:CompressedClassSpaceSize=64m");

    /** How a class file names a method main, in its table of constants. */
    private static final String MAIN = "\u0001\u0000\u0004main";

    private final BuildFolder buildFolder;
    private final Path folder;
    private final Sources sources;

    private Builder(BuildFolder buildFolder, Sources sources) throws IOException {
        this.buildFolder = buildFolder;
        this.folder = buildFolder.subfolder("build");
        this.sources = sources;
    }

    /**
     * The program that these sources make.
     *
     * @throws BuildFailure if it does not compile
     */
    public static ProcessProgram build(BuildFolder buildFolder, Sources sources)
            throws IOException, InterruptedException {
        Builder builder = new Builder(buildFolder, sources);
        List<String> command =
                switch (sources.language()) {
                    case C -> builder.compile("a C compiler", "c", "gcc", "cc", "clang");
                    case CPP -> builder.compile("a C++ compiler", "cpp", "g++", "c++", "clang++");
                    case JAVA -> builder.java();
                    case PYTHON -> builder.python();
                };
        return new ProcessProgram(buildFolder, command, builder.folder);
    }

    private List<String> compile(String what, String ending, String... compilers)
            throws IOException, InterruptedException {
        sources.copyTo(folder);
        Path program = buildFolder.subfolder("bin").resolve("program.exe");
        Path support = Files.writeString(
                buildFolder.subfolder("bin").resolve("support.c"), Resources.read("checker/support.c"));
        List<String> command = new ArrayList<>(List.of(
                tool(what, compilers).toString(), "-w", "-o", program.toString(), "-x", "c", support.toString()));
        sources.files().keySet().stream()
                .map(file -> "-I" + folder.resolve(file).getParent())
                .distinct()
                .forEach(command::add);
        command.addAll(List.of("-x", ending.equals("c") ? "c" : "c++"));
        sources.units().forEach(file -> command.add("." + File.separator + file));
        command.add("-lm");
        run(command);
        return List.of(program.toString());
    }

    /** Each file is named after its public class, whatever the student called it. */
    private List<String> java() throws IOException, InterruptedException {
        Path javac = tool("a JDK, with javac", "javac").toRealPath();
        Path classes = buildFolder.subfolder("classes");
        List<String> command = new ArrayList<>(List.of(javac.toString()));
        SMALL_JVM.forEach(flag -> command.add("-J" + flag));
        command.addAll(List.of("-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", classes.toString()));
        for (Path file : sources.units()) {
            Path copy = buildFolder.subfolder("build/" + command.size()).resolve(classNameOf(file) + ".java");
            command.add(folder.relativize(Files.writeString(
                            copy, JAVA_SLEEP.matcher(sources.text(file)).replaceAll("$0true ? 0 : ")))
                    .toString());
        }
        run(command);
        Path java = javac.resolveSibling(BuildFolder.ON_WINDOWS ? "java.exe" : "java");
        return Stream.of(
                        List.of(java.toString(), "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"),
                        SMALL_JVM,
                        List.of("-cp", classes.toString(), mainClass(classes)))
                .flatMap(List::stream)
                .toList();
    }

    /** Of several public classes, the least indented is the one that is inside no other. */
    private String classNameOf(Path file) {
        return PUBLIC_TYPE
                .matcher(sources.text(file))
                .results()
                .min(Comparator.comparingInt(type -> type.group(1).length()))
                .map(type -> type.group(2))
                .orElseGet(() -> String.valueOf(file.getFileName())
                        .replaceFirst("\\.\\w+$", "")
                        .replaceAll("\\W|^(?=\\d)", "_"));
    }

    private String mainClass(Path classes) throws IOException {
        List<String> names = new ArrayList<>();
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                if (Files.readString(file, StandardCharsets.ISO_8859_1).contains(MAIN)) {
                    names.add(classes.relativize(file)
                            .toString()
                            .replaceFirst("\\.class$", "")
                            .replace(File.separatorChar, '.'));
                }
            }
        }
        // A class that is declared inside main names that method too.
        names.removeIf(name -> name.matches(".*\\$\\d.*"));
        Path start = sources.start();
        String usual = start == null ? "Main" : classNameOf(start);
        return theOne(
                names, name -> name.equals(usual) || name.endsWith("." + usual), "class with a method main", usual);
    }

    private List<String> python() throws IOException, InterruptedException {
        sources.copyTo(folder);
        String python = findPython();
        List<Path> units = Optional.ofNullable(sources.start()).map(List::of).orElseGet(sources::units);
        List<String> files =
                units.stream().map(file -> "." + File.separator + file).toList();
        run(Stream.concat(Stream.of(python, "-I", "-m", "py_compile"), files.stream())
                .toList());
        List<String> guarded = units.stream()
                .filter(file -> sources.text(file).contains("__main__"))
                .map(file -> "." + File.separator + file)
                .toList();
        String script = theOne(
                guarded.isEmpty() ? files : guarded,
                name -> name.endsWith(File.separator + "main.py"),
                "Python file to start",
                "main.py");
        // Modules beside a single file are found where they are, and -B keeps Python from writing there.
        Path home = Objects.requireNonNullElse(sources.home(), folder);
        String start =
                "import os, runpy, sys, time; time.sleep = lambda seconds: None; del sys.argv[0]; sys.path[:1] = [os.path.dirname(sys.argv[1]), sys.argv.pop(0)]; runpy.run_path(sys.argv[0], run_name='__main__')";
        return List.of(
                python,
                "-B",
                "-c",
                start,
                home.toString(),
                folder.resolve(script).normalize().toString());
    }

    /** On Windows, python3 may be a stub that only offers to install it. */
    private String findPython() throws IOException, InterruptedException {
        for (Path tool : buildFolder.tools("python3", "python", "py")) {
            Launch.Result asked = buildFolder.ask(List.of(
                    tool.toString(), "-c", "import sys; assert sys.version_info[0] == 3; print(sys.executable)"));
            if (asked.status() == 0) {
                return asked.output().strip();
            }
        }
        throw missing("Python 3");
    }

    private static String theOne(List<String> candidates, Predicate<String> isUsual, String what, String usualName) {
        List<String> chosen = candidates.size() == 1
                ? candidates
                : candidates.stream().filter(isUsual).toList();
        if (candidates.isEmpty()) {
            throw new BuildFailure("It has no " + what + ".");
        }
        if (chosen.size() != 1) {
            throw new CannotCheck("There is more than one " + what + ": " + String.join(", ", candidates)
                    + ". Name only the files of one program, or call the right one " + usualName + ".");
        }
        return chosen.get(0);
    }

    private Path tool(String what, String... names) {
        return buildFolder.tools(names).stream()
                .findFirst()
                .orElseThrow(() -> missing(what + " (" + String.join(" or ", names) + ")"));
    }

    private static CannotCheck missing(String what) {
        return new CannotCheck("Building this needs " + what
                + " on the path. Install it, or build the program yourself and put its command after --.");
    }

    private void run(List<String> command) throws IOException, InterruptedException {
        Launch.Result result = buildFolder.build(command);
        if (result.end() == Launch.End.EXITED && result.status() == 0) {
            return;
        }
        if (result.end() != Launch.End.EXITED) {
            throw new BuildFailure("It does not compile: the compiler took too much time or memory, and was stopped.");
        }
        String errors = (result.errors() + result.output()).replaceAll("(?m)^(\\.|\\d+)[/\\\\]", "");
        Matcher windows = WINDOWS_ONLY.matcher(errors);
        String advice = windows.find()
                ? "\n" + windows.group()
                        + " is only for Visual Studio. Use standard C or C++ in its place, or build the program there and put it after --."
                : "";
        throw new BuildFailure("It does not compile:\n"
                + errors.lines().limit(LINES_OF_ERRORS).collect(Collectors.joining("\n")) + advice);
    }
}
