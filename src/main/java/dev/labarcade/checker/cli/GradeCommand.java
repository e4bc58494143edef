package dev.labarcade.checker.cli;

import dev.labarcade.checker.grade.ClassDownload;
import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.grade.folder.Format1Upgrade;
import dev.labarcade.checker.grade.folder.Gradebook;
import dev.labarcade.checker.grade.folder.MarkingSettings;
import dev.labarcade.checker.grade.folder.ResultsFolder;
import dev.labarcade.checker.grade.platforms.Submitter;
import dev.labarcade.checker.grade.sheet.CsvTable;
import dev.labarcade.checker.grade.sheet.GradeSheet;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.checker.process.Sandbox;
import dev.labarcade.checker.run.CheckTask;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.text.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Marks a whole class. */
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

    @CommandLine.Mixin
    private final SchemeOptions schemeOptions = new SchemeOptions();

    @CommandLine.Option(
            names = "--update",
            description =
                    "Write the marks and the feedback again from your edits to grades.csv, and add the students of any download.")
    private boolean update;

    @CommandLine.Option(
            names = "--no-sandbox",
            description = "Run the programs with your own rights. Only for a throwaway container.")
    private boolean noSandbox;

    @CommandLine.Mixin
    private final TaskArguments arguments = new TaskArguments();

    private final Courseworks courseworks;
    private final Terminal terminal;

    GradeCommand(Courseworks courseworks, Terminal terminal) {
        this.courseworks = courseworks;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (ResultsFolder folder = new ResultsFolder(out)) {
            Optional<MarkingSettings> earlier = MarkingSettings.read(folder, courseworks);
            MarkingSummary summary = update ? update(folder, earlier) : markAfresh(folder, earlier);
            List<String> names = Stream.of(
                            ResultsFolder.GRADES,
                            ResultsFolder.UPLOAD,
                            ResultsFolder.FEEDBACK_ZIP,
                            ResultsFolder.FEEDBACK,
                            ResultsFolder.SOURCES)
                    .filter(folder::has)
                    .toList();
            summary.addParagraph("In " + out + ": " + String.join(", ", names) + "\nAfter you edit grades.csv, run: "
                    + updateCommand(""));
            terminal.print(summary.text());
        }
        return 0;
    }

    private MarkingSummary markAfresh(ResultsFolder folder, Optional<MarkingSettings> earlier)
            throws IOException, InterruptedException {
        if (earlier.isPresent() && arguments.files().isEmpty()) {
            throw new CannotCheckException(
                    "Name a zip or folder to mark. Or, to apply your edits, run: " + updateCommand(""));
        }
        Optional<GradeSheet> sheet = givenSheet();
        // Set 1 is the one that students practise on.
        CheckTask task = arguments.task(courseworks, ThreadLocalRandom.current().nextInt(2, CASE_SETS));
        Gradebook gradebook = Gradebook.empty(folder, schemeOptions.forANewMarking(task, sheet, courseworks));
        MarkingRun run = new MarkingRun(folder, gradebook, terminal);
        try (ClassDownload download = openDownload()) {
            if (earlier.isPresent()) {
                requireNothingLost(folder, earlier.get().scheme(), download);
                folder.deleteAllIn("");
            }
            requireReplaceable(folder, sheet);
            run.mark(download, sandbox());
        }
        return run.finish(sheet, column);
    }

    /** A marking may take the place of an earlier one only if that has nothing which the checker cannot make again. */
    private void requireNothingLost(ResultsFolder folder, MarkingScheme earlier, ClassDownload download)
            throws IOException {
        String game = earlier.task().setup().gameId();
        if (!game.equals(arguments.gameId())) {
            throw new CannotCheckException(
                    "\"" + out + "\" holds the marks for " + game + ". Give --out another folder.");
        }
        Gradebook gradebook = Gradebook.read(folder, earlier);
        Set<String> handedIn =
                download.students(game).stream().map(Submitter::key).collect(Collectors.toSet());
        long others = gradebook.rows().stream()
                .filter(row -> !handedIn.contains(row.student().key()))
                .count();
        if (others > 0 || gradebook.hasEdits() || !Gradebook.hasRecords(folder)) {
            String loss = others > 0
                    ? "the " + Text.count((int) others, "student who is", "students who are") + " not in this download"
                    : "what you have typed into grades.csv";
            throw new CannotCheckException(
                    "\"" + out + "\" already holds a marking, and a new one would lose " + loss
                            + ". Nothing has been changed.\n"
                            + "To add or mark again these students, run: "
                            + updateCommand(quoted(arguments.download()) + " ")
                            + "\n"
                            + "To apply your edits and run no program, run: " + updateCommand("") + "\n"
                            + "Either command also takes new --weights or a new --sheet. To start afresh, give --out another folder.");
        }
    }

    private MarkingSummary update(ResultsFolder folder, Optional<MarkingSettings> settings)
            throws IOException, InterruptedException {
        MarkingSettings earlier = settings.orElseThrow(
                () -> new CannotCheckException(
                        "\"" + out + "\" has no " + ResultsFolder.SETTINGS
                                + " from an earlier marking, so there is nothing to update. Mark the whole class, without --update."));
        if (!arguments.agreeWith(courseworks, earlier.scheme().task())) {
            throw new CannotCheckException(
                    "--update marks with the game, options and cases in " + out.resolve(ResultsFolder.SETTINGS)
                            + ", and you have given others. Leave them out, or mark the whole class into another folder.");
        }
        column = column.isEmpty() ? earlier.column() : column;
        Optional<GradeSheet> sheet = sheetForAnUpdate(folder);
        boolean isTheSameColumn = sheetFile == null && column.equals(earlier.column());
        boolean mustCheckMaximum = !isTheSameColumn || earlier.scheme().outOf().isEmpty();
        MarkingScheme scheme =
                schemeOptions.forAnUpdate(earlier.scheme(), mustCheckMaximum ? sheet : Optional.empty(), courseworks);
        Gradebook gradebook = Gradebook.read(folder, earlier.scheme());
        gradebook.changeScheme(scheme);
        requireReplaceable(folder, sheet);
        MarkingRun run = new MarkingRun(folder, gradebook, terminal);
        if (!arguments.files().isEmpty()) {
            try (ClassDownload download = openDownload()) {
                run.mark(download, sandbox());
            }
        }
        return run.finish(sheet, column);
    }

    private Optional<GradeSheet> givenSheet() throws IOException {
        if (sheetFile == null) {
            return Optional.empty();
        }
        GradeSheet sheet = new GradeSheet(CsvTable.read(sheetFile), column);
        sheet.requireNoScale();
        return Optional.of(sheet);
    }

    private Optional<GradeSheet> sheetForAnUpdate(ResultsFolder folder) throws IOException {
        Optional<byte[]> saved = Gradebook.hasRecords(folder)
                ? folder.read(MarkingRun.SAVED_SHEET)
                : Format1Upgrade.takeOverSheet(folder);
        if (sheetFile != null || saved.isEmpty()) {
            return givenSheet();
        }
        return Optional.of(new GradeSheet(CsvTable.parse(saved.get(), folder.pathOf(ResultsFolder.UPLOAD)), column));
    }

    private static void requireReplaceable(ResultsFolder folder, Optional<GradeSheet> sheet) throws IOException {
        folder.requireReplaceable(
                sheet.isPresent()
                        ? List.of(ResultsFolder.GRADES, ResultsFolder.UPLOAD)
                        : List.of(ResultsFolder.GRADES));
    }

    private ClassDownload openDownload() throws IOException {
        Path given = arguments.download();
        for (String name : List.of(ResultsFolder.SOURCES, ResultsFolder.FEEDBACK)) {
            if (given.toAbsolutePath()
                    .normalize()
                    .startsWith(out.resolve(name).toAbsolutePath().normalize())) {
                throw new CannotCheckException("The results would be written into \"" + out.resolve(name)
                        + "\", which holds the submissions. Give --out another folder.");
            }
        }
        ClassDownload download = ClassDownload.open(given, out);
        if (download.students(arguments.gameId()).isEmpty()) {
            download.close();
            throw new CannotCheckException("There is nothing to mark in \"" + given + "\".");
        }
        return download;
    }

    private Sandbox sandbox() throws IOException, InterruptedException {
        return noSandbox ? Sandbox.NONE : Sandbox.hiding(List.of(arguments.download(), out));
    }

    private String updateCommand(String download) {
        String flags = noSandbox && !download.isEmpty() ? " --no-sandbox" : "";
        return "java -jar arcade-check.jar grade " + arguments.gameId() + " " + download + "--update --out "
                + quoted(out) + flags;
    }

    /** Quotes a path for a shell, if it needs that. */
    private static String quoted(Path path) {
        String text = path.toString();
        return text.matches("[\\w./:\\\\-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }
}
