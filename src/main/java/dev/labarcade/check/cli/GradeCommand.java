package dev.labarcade.check.cli;

import dev.labarcade.check.grade.Download;
import dev.labarcade.check.grade.Marker;
import dev.labarcade.check.run.CannotCheck;
import dev.labarcade.check.run.Sandbox;
import dev.labarcade.check.run.Task;
import dev.labarcade.engine.text.Text;
import dev.labarcade.games.Games;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine;

/** Marks a whole class. */
@CommandLine.Command(
        name = "java -jar arcade-check.jar grade",
        customSynopsis = "java -jar arcade-check.jar grade GAME ZIP_OR_FOLDER --out FOLDER [NAME=VALUE...] [FLAG...]",
        description =
                "%nMarks each student's program, and writes grades.csv and their feedback. A student is a subfolder, a single file, or a name in Moodle's or Canvas's download.%n",
        footer = "%nThe exit status is 0 once every student has a row, and 2 if it could not mark.",
        sortOptions = false)
final class GradeCommand implements Callable<Integer> {

    private static final int CASE_SETS = 1_000_000;

    @CommandLine.Option(names = "--out", required = true, paramLabel = "FOLDER", description = "Where the results go.")
    private Path out = Path.of("");

    @CommandLine.Option(
            names = "--no-sandbox",
            description = "Run the programs with your own rights. Only for a throwaway container.")
    private boolean noSandbox;

    @CommandLine.Mixin
    private final TaskArguments arguments = new TaskArguments();

    private final Games games;
    private final Terminal terminal;

    GradeCommand(Games games, Terminal terminal) {
        this.games = games;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        // Set 1 is the one that students practise on.
        Task task = arguments.task(games, ThreadLocalRandom.current().nextInt(2, CASE_SETS));
        Summary summary = new Summary(task.rules());
        try (Download download = Download.open(arguments.download(), out)) {
            int students = download.students();
            if (students == 0) {
                throw new CannotCheck("There is nothing to mark in \"" + arguments.download() + "\".");
            }
            Sandbox sandbox = noSandbox ? Sandbox.NONE : Sandbox.hiding(List.of(arguments.download(), out));
            try (Gradebook gradebook = new Gradebook(out, task)) {
                terminal.print("Marking " + Text.count(students, "student", "students")
                        + ". To repeat this marking, add --cases " + task.caseSet());
                terminal.progress().accept("Marked 0 of " + students);
                new Marker(task, sandbox).markAll(download, mark -> {
                    gradebook.add(mark);
                    summary.add(mark);
                    terminal.progress().accept("Marked " + summary.students() + " of " + students);
                });
                gradebook.finish();
            }
        }
        terminal.print(summary.text());
        terminal.print("The marks are in " + out.resolve(Gradebook.GRADES) + ", and each student's report is in "
                + out.resolve(Gradebook.FEEDBACK) + ".");
        return 0;
    }
}
