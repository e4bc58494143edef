package dev.labarcade.checker.cli;

import dev.labarcade.checker.build.StudentProjectReader;
import dev.labarcade.checker.process.BuildFolder;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.checker.process.Sandbox;
import dev.labarcade.checker.run.Assessment;
import dev.labarcade.checker.run.CheckSpec;
import dev.labarcade.checker.run.ProcessBackedProgram;
import dev.labarcade.checker.run.ProgramAssessor;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.TextUtils;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The default command, with which a student checks their own program. */
@CommandLine.Command(
        name = "java -jar arcade-check.jar",
        customSynopsis = {
            "java -jar arcade-check.jar GAME FILE... [NAME=VALUE...] [FLAG...]",
            "       java -jar arcade-check.jar GAME [NAME=VALUE...] [FLAG...] -- COMMAND..."
        },
        description =
                "%nTells you which rule of its assignment your program breaks. Give it sources in C, C++, Java or Python, or their folder.%n",
        footer =
                "%nThe exit status is 0 if every rule holds, 1 if not, and 2 if it could not check. To mark a class, see \"grade --help\".",
        sortOptions = false)
final class CheckCommand implements Callable<Integer> {

    @CommandLine.Option(names = "--json", description = "Print the report as JSON.")
    private boolean json;

    @CommandLine.Option(
            names = "--send",
            paramLabel = "LINK",
            description = "Also send the report, without any of your source, to your class.")
    private @Nullable String sendLink;

    @CommandLine.Mixin
    private final CommonArguments arguments = new CommonArguments();

    private final Courseworks courseworks;
    private final List<String> programCommand;
    private final Terminal terminal;

    /**
     * Creates the command.
     *
     * @param programCommand the command line that starts an already built program, or an empty list if the student
     *     named source files
     */
    CheckCommand(Courseworks courseworks, List<String> programCommand, Terminal terminal) {
        this.courseworks = courseworks;
        this.programCommand = programCommand;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        CheckSpec spec = arguments.spec(courseworks, 1);
        String game = spec.setup().gameId();
        if (arguments.files().isEmpty() == programCommand.isEmpty()) {
            throw new CannotCheckException(
                    "Name either your source files, as in \"" + game + " " + game + ".c\", or a command after --.");
        }
        if (sendLink != null && !SiteClient.isLink(sendLink)) {
            throw BadInputException.of("--send", sendLink, "the link from your page in the class");
        }
        ProgramAssessor assessor =
                new ProgramAssessor(spec, Runtime.getRuntime().availableProcessors(), false, terminal.progress());
        Assessment assessment;
        try (BuildFolder buildFolder = new BuildFolder(Sandbox.NONE)) {
            assessment = programCommand.isEmpty()
                    ? assessor.assess(buildFolder, StudentProjectReader.read(arguments.files(), game))
                    : assessor.assess(ProcessBackedProgram.of(buildFolder, programCommand));
        }
        terminal.print(
                json
                        ? JsonReport.of(assessment, spec.coursework())
                        : TextReport.of(assessment, spec.coursework(), EmbeddedSiteAddress.read()));
        if (assessment.checkerFailed()) {
            terminal.printToStderr(assessment.report().unjudged().orElseThrow().cause());
            return ArcadeCheck.CANNOT_CHECK;
        }
        if (sendLink != null) {
            terminal.printToStderr(TextUtils.harmless(SiteClient.send(sendLink, JsonReport.toSend(assessment, spec))));
        }
        return assessment.report().passed() ? 0 : 1;
    }
}
