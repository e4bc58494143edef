package dev.labarcade.checker.build;

import dev.labarcade.checker.process.BuildFolder;
import dev.labarcade.checker.process.RunningProcess;
import dev.labarcade.engine.text.Resources;
import dev.labarcade.engine.text.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks the syntax of Python, and starts it by way of a script of ours. */
final class PythonBuilder extends ProgramBuilder {
    private static final Pattern DECLARED_ENCODING = Pattern.compile("\\A(?:.*\\R)?[ \\t]*#.*coding[:=]");

    PythonBuilder(BuildFolder buildFolder, ProgramSources sources) throws IOException {
        super(buildFolder, sources);
    }

    @Override
    List<String> compile() throws IOException, InterruptedException {
        String python = findPython();
        for (Path file :
                sources.files().keySet().stream().filter(Language.PYTHON::has).toList()) {
            buildFolder.write(folder.resolve(file), forPython(file));
        }
        Optional<String> errors = errorsOf(Stream.concat(
                        Stream.of(python, "-I", "-m", "py_compile"),
                        sources.all().stream().map(file -> "." + File.separator + file))
                .toList());
        if (errors.isPresent()) {
            throw BuildFailure.of(errors.get());
        }
        Path starter =
                buildFolder.write(buildFolder.subfolder("bin").resolve("start.py"), Resources.read("checker/start.py"));
        return List.of(
                python,
                "-B",
                starter.toString(),
                folder.resolve(sources.start()).toString());
    }

    /** The file's own bytes if it says how to read them. Any other must be UTF-8. */
    private byte[] forPython(Path file) {
        byte[] bytes = TextFiles.withoutUtf16(sources.bytes(file));
        return DECLARED_ENCODING.matcher(sources.text(file)).find()
                ? bytes
                : sources.text(file).getBytes(StandardCharsets.UTF_8);
    }

    /** On Windows, python3 may be a stub that only offers to install it. */
    private String findPython() throws IOException, InterruptedException {
        for (Path tool : buildFolder.tools("python3", "python", "py")) {
            RunningProcess.Result asked = buildFolder.ask(List.of(
                    tool.toString(), "-c", "import sys; assert sys.version_info[0] == 3; print(sys.executable)"));
            if (asked.status() == 0) {
                return asked.output().strip();
            }
        }
        throw CannotBuildException.withoutTool("Python 3");
    }
}
