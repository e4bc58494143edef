package dev.labarcade.checker.build;

import dev.labarcade.checker.process.BuildFolder;
import dev.labarcade.engine.text.ClasspathResources;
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

/** Builds Java programs. Each source file is renamed after its public class, whatever the student called the file. */
final class JavaBuilder extends ProgramBuilder {
    private static final Pattern PUBLIC_TYPE = Pattern.compile(
            "(?m)(^[ \\t]*|; *)public\\s+(?:(?:final|abstract|sealed)\\s+)*(?:class|record|enum|interface)\\s+([\\p{L}\\p{N}_$]+)");
    private static final Pattern MISSING_PACKAGE =
            Pattern.compile("package ((?:org|com|net|javafx|edu)\\.[\\w.]+) does not exist");

    /** Matches a call of {@code Thread.sleep} or {@code TimeUnit.sleep}, up to its opening parenthesis. */
    private static final Pattern SLEEP = Pattern.compile(
            "(?<![\\w.])(?:\\w+\\.)*(?:Thread(?:\\.currentThread\\(\\))?|[A-Z]*SECONDS|MINUTES)\\.sleep\\s*\\(");

    /** Flags that make a JVM start quickly and stay within the checker's memory limit. */
    private static final List<String> SMALL_JVM_FLAGS = List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-Xmx256m",
            "-XX:CompressedClassSpaceSize=64m");

    /**
     * The name "main" as a class file stores it: the constant pool tag 1, the length 4 in two bytes, and the letters.
     */
    private static final String MAIN_IN_CLASS_FILE = "\u0001\u0000\u0004main";

    JavaBuilder(BuildFolder buildFolder, ProgramSources sources) throws IOException {
        super(buildFolder, sources);
    }

    @Override
    List<String> compile() throws IOException, InterruptedException {
        Path javac = buildFolder.usableTools("javac").stream()
                .findFirst()
                .orElseThrow(() -> CannotBuildException.withoutTool("a JDK, with javac,"))
                .toRealPath();
        Path classes = buildFolder.subfolder("classes");
        List<String> command = new ArrayList<>(List.of(javac.toString()));
        SMALL_JVM_FLAGS.forEach(flag -> command.add("-J" + flag));
        command.addAll(List.of("-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", classes.toString()));
        for (Path file : sources.all()) {
            String text = SLEEP.matcher(sources.text(file)).replaceAll("arcadecheck.NoWait.sleep(");
            command.add(writeSource(command.size(), classNameOf(file), text));
        }
        if (sources.mentions(SLEEP)) {
            command.add(writeSource(command.size(), "NoWait", ClasspathResources.read("checker/NoWait.java")));
        }
        Optional<String> errors = runCompiler(command);
        if (errors.isPresent()) {
            throw failureFrom(errors.get());
        }
        Path java = javac.resolveSibling(BuildFolder.ON_WINDOWS ? "java.exe" : "java");
        List<String> start =
                new ArrayList<>(List.of(java.toString(), "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"));
        start.addAll(SMALL_JVM_FLAGS);
        start.addAll(List.of("-cp", classes + File.pathSeparator + ".", mainClass(classes)));
        return List.copyOf(start);
    }

    /**
     * Writes a source file to {@code number/className.java}, such as {@code 12/Main.java}, and returns that path. Each
     * file gets its own numbered folder, so that two files with the same name do not overwrite each other.
     */
    private String writeSource(int number, String className, String text) throws IOException {
        Path file = Path.of(String.valueOf(number), className + ".java");
        buildFolder.write(sourceFolder.resolve(file), text);
        return file.toString();
    }

    private RuntimeException failureFrom(String errors) throws IOException, InterruptedException {
        if (firstWorkingTool("-version", "javac").isEmpty()) {
            return CannotBuildException.withoutTool("a JDK, with javac,");
        }
        Matcher missing = MISSING_PACKAGE.matcher(errors);
        return missing.find()
                ? CannotBuildException.withoutLibrary(missing.group(1))
                : CompileErrorException.of(errors);
    }

    /**
     * Returns the name of a file's top-level public class. The class with the least indentation is assumed to be the
     * top-level one. If the file has no public class, returns a name derived from the file name.
     */
    private String classNameOf(Path file) {
        return PUBLIC_TYPE
                .matcher(sources.text(file))
                .results()
                .min(Comparator.comparingInt(type -> type.group(1).length()))
                .map(type -> type.group(2))
                .orElseGet(() -> SourceReferences.stemOf(file).replaceAll("\\W|^(?=\\d)", "_"));
    }

    /**
     * Returns the name of the class to run, which must have a main method. The first choice is the class in the
     * program's starting source file. The second choice is a class called Main. Otherwise the class that comes first
     * alphabetically is used.
     */
    private String mainClass(Path classes) throws IOException {
        List<String> names = classesWithMain(classes);
        if (names.isEmpty()) {
            throw new CompileErrorException("It has no class with a main method.");
        }
        for (String preferred : List.of(classNameOf(sources.start()), "Main")) {
            for (String name : names) {
                if (name.equals(preferred) || name.endsWith("." + preferred)) {
                    return name;
                }
            }
        }
        return names.get(0);
    }

    private static List<String> classesWithMain(Path classes) throws IOException {
        List<String> names = new ArrayList<>();
        try (Stream<Path> files = Files.walk(classes)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                if (Files.readString(file, StandardCharsets.ISO_8859_1).contains(MAIN_IN_CLASS_FILE)) {
                    String path = classes.relativize(file).toString();
                    names.add(path.replaceFirst("\\.class$", "").replace(File.separatorChar, '.'));
                }
            }
        }
        // The loop above accepts any class file that contains the name "main". A local or anonymous class, such as
        // Game$1, stores the name of its enclosing method. So it matches by mistake if it is declared inside main.
        names.removeIf(name -> name.matches(".*\\$\\d.*"));
        return names;
    }
}
