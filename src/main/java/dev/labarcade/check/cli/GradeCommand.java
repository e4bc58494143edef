package dev.labarcade.check.cli;

import dev.labarcade.check.grade.Download;
import dev.labarcade.check.grade.Grades;
import dev.labarcade.check.grade.Marker;
import dev.labarcade.check.grade.ResultsFolder;
import dev.labarcade.check.grade.Scheme;
import dev.labarcade.check.grade.Sheet;
import dev.labarcade.check.judge.Judge;
import dev.labarcade.check.process.CannotCheck;
import dev.labarcade.check.process.Sandbox;
import dev.labarcade.check.run.Task;
import dev.labarcade.coursework.Weights;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.Text;
import dev.labarcade.games.Games;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Marks a whole class. */
@CommandLine.Command(
        name = "java -jar arcade-check.jar grade",
        customSynopsis = "java -jar arcade-check.jar grade GAME ZIP_OR_FOLDER --out FOLDER [NAME=VALUE...] [FLAG...]",
        description =
                "%nMarks each student's program, and writes the marks and their feedback. A student is a subfolder, a single file, or a name in the download of Moodle, Canvas, Blackboard or Brightspace.%n",
        footer = "%nThe exit status is 0 once every student has a row, and 2 if it could not mark.",
        sortOptions = false)
final class GradeCommand implements Callable<Integer> {
    private static final int CASE_SETS = 1_000_000;

    @CommandLine.Option(names = "--out", required = true, paramLabel = "FOLDER", description = "Where the results go.")
    private Path out = Path.of("");

    @CommandLine.Option(
            names = "--sheet",
            paramLabel = "FILE",
            description = "Your platform's sheet, as CSV. It comes back filled in, as upload.csv.")
    private @Nullable Path sheetFile;

    @CommandLine.Option(
            names = "--column",
            paramLabel = "NAME",
            description = "The sheet's column for the marks, if it is not Moodle's \"Grade\".")
    private String column = "";

    @CommandLine.Option(
            names = "--out-of",
            paramLabel = "N",
            description = "The full mark. By default it is the sheet's, or else the sum of the weights.")
    private @Nullable BigDecimal outOf;

    @CommandLine.Option(
            names = "--weights",
            paramLabel = "ID=N,...",
            description = "What rules and standards count for. By default a rule counts 1, and a standard 0.")
    private List<String> weights = new ArrayList<>();

    @CommandLine.Option(
            names = "--update",
            description = "Add these students to the folder's marking, on the same cases and weights.")
    private boolean update;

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
        Optional<Remembered> earlier = update ? Optional.of(Remembered.read(out, games)) : Optional.empty();
        column = column.isEmpty() ? earlier.map(Remembered::column).orElse("") : column;
        Optional<Path> file = Optional.ofNullable(sheetFile)
                .or(() -> Optional.of(out.resolve(ResultsFolder.UPLOAD))
                        .filter(upload -> update && Files.exists(upload)));
        Optional<Sheet> sheet = file.isPresent() ? Optional.of(Sheet.read(file.get(), column)) : Optional.empty();
        Scheme scheme = earlier.isPresent() ? sameAs(earlier.get().scheme(), sheet) : newScheme(sheet);
        try (Download download = Download.open(arguments.download(), out);
                ResultsFolder results = new ResultsFolder(out, arguments.download(), update)) {
            if (download.students(scheme.task().setup().gameId()).isEmpty()) {
                throw new CannotCheck("There is nothing to mark in \"" + arguments.download() + "\".");
            }
            terminal.print(mark(download, scheme, sheet, results));
        }
        terminal.print("In " + out + ": "
                + Stream.of(
                                ResultsFolder.GRADES,
                                ResultsFolder.UPLOAD,
                                ResultsFolder.FEEDBACK_ZIP,
                                ResultsFolder.FEEDBACK,
                                ResultsFolder.SOURCES)
                        .filter(name -> Files.exists(out.resolve(name)))
                        .collect(Collectors.joining(", "))
                + ".");
        return 0;
    }

    private Scheme newScheme(Optional<Sheet> sheet) throws IOException {
        if (outOf != null && (outOf.signum() <= 0 || outOf.compareTo(BigDecimal.valueOf(CASE_SETS)) > 0)) {
            throw BadInput.of("--out-of", outOf.toString(), "above 0, and at most a million");
        }
        // Set 1 is the one that students practise on.
        Task task = arguments.task(games, ThreadLocalRandom.current().nextInt(2, CASE_SETS));
        return new Scheme(
                task,
                Weights.parse(String.join(",", weights), task.ids(), Judge.idsInAnyOf(games.courseworks())),
                Optional.ofNullable(outOf).or(() -> sheet.flatMap(Sheet::maximum)));
    }

    /** What is given again must be what it was. */
    private Scheme sameAs(Scheme earlier, Optional<Sheet> sheet) throws IOException {
        boolean hasItsScale = Optional.ofNullable(outOf)
                .or(() -> sheet.filter(given -> earlier.outOf().isEmpty()).flatMap(Sheet::maximum))
                .filter(full -> full.compareTo(earlier.fullMark()) != 0)
                .isEmpty();
        if (!arguments.agreeWith(games, earlier.task())
                || !hasItsScale
                || !(weights.isEmpty()
                        || Weights.parse(
                                        String.join(",", weights),
                                        earlier.task().ids(),
                                        Judge.idsInAnyOf(games.courseworks()))
                                .equals(earlier.weights()))) {
            throw new CannotCheck("--update marks with the game, options, cases, weights and full mark in "
                    + out.resolve(ResultsFolder.SETTINGS)
                    + ", and you have given others. Leave them out, or mark the whole class again.");
        }
        return earlier;
    }

    /** Returns the summary. */
    private String mark(Download download, Scheme scheme, Optional<Sheet> sheet, ResultsFolder results)
            throws IOException, InterruptedException {
        Sandbox sandbox = noSandbox ? Sandbox.NONE : Sandbox.hiding(List.of(arguments.download(), out));
        Grades grades = update ? Grades.read(scheme, out.resolve(ResultsFolder.GRADES)) : new Grades(scheme);
        Summary summary = new Summary(scheme);
        FeedbackFiles feedback = new FeedbackFiles(scheme.task().coursework());
        int students = download.students(scheme.task().setup().gameId()).size();
        terminal.print("Marking " + Text.count(students, "student", "students")
                + ". To repeat this marking, add --cases " + scheme.task().caseSet());
        new Marker(scheme.task(), sandbox).markAll(download, mark -> {
            results.write(folder -> feedback.write(mark, folder));
            grades.put(mark);
            summary.add(mark);
            terminal.progress().accept("Marked " + summary.students() + " of " + students);
        });
        List<Sheet.Unmatched> unmatched = new ArrayList<>(List.of(new Sheet.Unmatched(List.of(), List.of())));
        results.write(folder -> {
            grades.write(folder.resolve(ResultsFolder.GRADES));
            feedback.writeTheZip(folder);
            new Remembered(scheme, column).write(folder);
            // An earlier upload.csv may hold marks that were given by hand, so only the new ones go into it.
            if (sheet.isPresent()) {
                unmatched.set(
                        0,
                        sheet.get()
                                .write(
                                        folder.resolve(ResultsFolder.UPLOAD),
                                        grades.students(),
                                        grades.marks(sheetFile != null)));
            }
        });
        results.finish();
        return summary.text(unmatched.get(0));
    }
}
