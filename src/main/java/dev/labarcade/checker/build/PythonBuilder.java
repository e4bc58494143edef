package dev.labarcade.checker.build;

import dev.labarcade.checker.process.BuildFolder;
import dev.labarcade.checker.process.RunningProcess;
import dev.labarcade.engine.text.ClasspathResources;
import dev.labarcade.engine.text.TextFileDecoder;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Checks the syntax of a Python program, and provides the command that runs it. The command uses the checker's
 * launcher, start.py, which turns off sleeping and seeds the random numbers.
 */
final class PythonBuilder extends ProgramBuilder {
    private static final Pattern DECLARED_ENCODING = Pattern.compile("\\A(?:.*\\R)?[ \\t]*#.*coding[:=]");

    PythonBuilder(BuildFolder buildFolder, ProgramSources sources) throws IOException {
        super(buildFolder, sources);
    }

    @Override
    List<String> compile() throws IOException, InterruptedException {
        String python = findPython();
        for (Path file : sources.files().keySet()) {
            if (Language.PYTHON.has(file)) {
                buildFolder.write(sourceFolder.resolve(file), readableBytes(file));
            }
        }
        List<String> command = new ArrayList<>(List.of(python, "-I", "-m", "py_compile"));
        sources.all().forEach(file -> command.add("." + File.separator + file));
        Optional<String> errors = runCompiler(command);
        if (errors.isPresent()) {
            throw CompileErrorException.of(errors.get());
        }
        Path launcher = buildFolder.write(
                buildFolder.subfolder("bin").resolve("start.py"), ClasspathResources.read("checker/start.py"));
        return List.of(
                python,
                "-B",
                launcher.toString(),
                sourceFolder.resolve(sources.start()).toString());
    }

    /**
     * Returns a source file's content in an encoding that Python can read, which is normally UTF-8. A file with a
     * {@code # coding:} line keeps its own encoding, unless the file is in UTF-16.
     */
    private byte[] readableBytes(Path file) {
        String text = sources.text(file);
        return DECLARED_ENCODING.matcher(text).find()
                ? TextFileDecoder.withoutUtf16(sources.bytes(file))
                : text.getBytes(StandardCharsets.UTF_8);
    }

    /**
     * Returns the path of a working Python 3. Each executable found is tested by running it, because on Windows python3
     * may be a stub that only offers to install Python.
     */
    private String findPython() throws IOException, InterruptedException {
        for (Path tool : buildFolder.usableTools("python3", "python", "py")) {
            RunningProcess.Result result = buildFolder.queryTool(List.of(
                    tool.toString(), "-c", "import sys; assert sys.version_info[0] == 3; print(sys.executable)"));
            if (result.status() == 0) {
                return result.output().strip();
            }
        }
        throw CannotBuildException.withoutTool("Python 3");
    }
}
