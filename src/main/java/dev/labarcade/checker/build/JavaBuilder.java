package dev.labarcade.checker.build;

import dev.labarcade.checker.process.BuildFolder;
import dev.labarcade.engine.text.Resources;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Builds Java. Each file is named after its public class, whatever the student called it. */
final class JavaBuilder extends ProgramBuilder {
    private static final Pattern PUBLIC_TYPE = Pattern.compile(
            "(?m)(^[ \\t]*|; *)public\\s+(?:(?:final|abstract|sealed)\\s+)*(?:class|record|enum|interface)\\s+([\\p{L}\\p{N}_$]+)");
    private static final Pattern MISSING_PACKAGE =
            Pattern.compile("package ((?:org|com|net|javafx|edu)\\.[\\w.]+) does not exist");

    /** A call that waits, up to its opening bracket. */
    private static final Pattern SLEEP = Pattern.compile(
            "(?<![\\w.])(?:\\w+\\.)*(?:Thread(?:\\.currentThread\\(\\))?|[A-Z]*SECONDS|MINUTES)\\.sleep\\s*\\(");

    /** Quick to start, and small enough for the limit on memory. */
    private static final List<String> SMALL_JVM = List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xmx256m",
            "-XX:CompressedClassSpaceSize=64m");

    /** How a class file names a method main, in its table of constants. */
    private static final String MAIN = "\u0001\u0000\u0004main";

    JavaBuilder(BuildFolder buildFolder, ProgramSources sources) throws IOException {
        super(buildFolder, sources);
    }

    @Override
    List<String> compile() throws IOException, InterruptedException {
        Path javac = buildFolder.tools("javac").stream()
                .findFirst()
                .orElseThrow(() -> CannotBuildException.withoutTool("a JDK, with javac,"))
                .toRealPath();
        Path classes = buildFolder.subfolder("classes");
        List<String> command = new ArrayList<>(List.of(javac.toString()));
        SMALL_JVM.forEach(flag -> command.add("-J" + flag));
        command.addAll(List.of("-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", classes.toString()));
        for (Path file : sources.all()) {
            String text = SLEEP.matcher(sources.text(file)).replaceAll("arcadecheck.NoWait.sleep(");
            command.add(writeSource(command.size(), classNameOf(file), text));
        }
        if (sources.mentions(SLEEP)) {
            command.add(writeSource(command.size(), "NoWait", Resources.read("checker/NoWait.java")));
        }
        Optional<String> errors = errorsOf(command);
        if (errors.isPresent()) {
            throw failureFrom(errors.get());
        }
        Path java = javac.resolveSibling(BuildFolder.ON_WINDOWS ? "java.exe" : "java");
        return Stream.of(
                        List.of(java.toString(), "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"),
                        SMALL_JVM,
                        List.of("-cp", classes + File.pathSeparator + ".", mainClass(classes)))
                .flatMap(List::stream)
                .toList();
    }

    /** Writes a source file into a numbered folder of its own, and returns its path for javac. */
    private String writeSource(int number, String className, String text) throws IOException {
        Path file = Path.of(String.valueOf(number), className + ".java");
        buildFolder.write(folder.resolve(file), text);
        return file.toString();
    }

    private RuntimeException failureFrom(String errors) throws IOException, InterruptedException {
        if (tool("-version", "javac").isEmpty()) {
            return CannotBuildException.withoutTool("a JDK, with javac,");
        }
        Matcher missing = MISSING_PACKAGE.matcher(errors);
        return missing.find() ? CannotBuildException.withoutLibrary(missing.group(1)) : BuildFailure.of(errors);
    }

    /** Of several public classes, the least indented is the one that is inside no other. */
    private String classNameOf(Path file) {
        return PUBLIC_TYPE
                .matcher(sources.text(file))
                .results()
                .min(Comparator.comparingInt(type -> type.group(1).length()))
                .map(type -> type.group(2))
                .orElseGet(() -> SourceReferences.stemOf(file).replaceAll("\\W|^(?=\\d)", "_"));
    }

    /** The class of the start's name if that has a main, or else Main, or else the first. */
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
        return Stream.of(classNameOf(sources.start()), "Main", "")
                .flatMap(usual -> names.stream().filter(name -> usual.isEmpty() || ("." + name).endsWith("." + usual)))
                .findFirst()
                .orElseThrow(() -> new BuildFailure("It has no class with a method main."));
    }
}
