package dev.labarcade.checker.cli;

import dev.labarcade.checker.grade.folder.ResultsFolder;
import dev.labarcade.coursework.Courseworks;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** The {@code grade} command, which marks a whole class or updates earlier results, and then prints a summary. */
@CommandLine.Command(
        name = "java -jar arcade-check.jar grade",
        customSynopsis = {
            "java -jar arcade-check.jar grade GAME ZIP_OR_FOLDER --out FOLDER [NAME=VALUE...] [FLAG...]",
            "       java -jar arcade-check.jar grade GAME [ZIP_OR_FOLDER] --update --out FOLDER [FLAG...]"
        },
        description =
                "%nMarks each student's program, and writes the marks and their feedback. A student is a subfolder, a single file, or a name in the download of Moodle, Canvas, Blackboard or Brightspace.%n",
        footer = "%nThe exit status is 0 once every student has a row, and 2 if it could not mark.",
        sortOptions = false)
final class GradeCommand implements Callable<Integer> {
    private static final List<String> OUTPUT_FILES = List.of(
            ResultsFolder.GRADES,
            ResultsFolder.UPLOAD,
            ResultsFolder.FEEDBACK_ZIP,
            ResultsFolder.FEEDBACK,
            ResultsFolder.SOURCES);

    @CommandLine.Mixin
    private final GradeOptions options = new GradeOptions();

    private final Courseworks courseworks;
    private final Terminal terminal;

    GradeCommand(Courseworks courseworks, Terminal terminal) {
        this.courseworks = courseworks;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (ResultsFolder folder = new ResultsFolder(options.out)) {
            MarkingSummary summary = options.update
                    ? new MarkingUpdate(options, folder, courseworks, terminal).run()
                    : new FreshMarking(options, folder, courseworks, terminal).run();
            List<String> written = OUTPUT_FILES.stream().filter(folder::has).toList();
            summary.addParagraph("In " + options.out + ": " + String.join(", ", written)
                    + "\nAfter you edit grades.csv, run: " + options.commandToApplyEdits());
            terminal.print(summary.text());
        }
        return 0;
    }
}
