package dev.labarcade.checker.cli;

import dev.labarcade.checker.grade.SubmissionsDownload;
import dev.labarcade.checker.grade.folder.ResultsFolder;
import dev.labarcade.checker.grade.sheet.CsvTable;
import dev.labarcade.checker.grade.sheet.GradeSheet;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.checker.process.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Holds the command-line arguments of {@code grade}, and opens the files that the arguments name. */
final class GradeOptions {
    @CommandLine.Option(names = "--out", required = true, paramLabel = "FOLDER", description = "Where the results go.")
    Path out = Path.of("");

    @CommandLine.Option(
            names = "--sheet",
            paramLabel = "FILE",
            description = "Your platform's sheet, as CSV. It comes back filled in, as upload.csv.")
    private @Nullable Path sheetFile;

    @CommandLine.Option(
            names = "--column",
            paramLabel = "NAME",
            description = "The sheet's column for the marks, if it is not Moodle's \"Grade\".")
    String column = "";

    @CommandLine.Mixin
    final MarkingSchemeOptions scheme = new MarkingSchemeOptions();

    @CommandLine.Option(
            names = "--update",
            description =
                    "Write the marks and the feedback again from your edits to grades.csv, and add the students of any download.")
    boolean update;

    @CommandLine.Option(
            names = "--no-sandbox",
            description = "Run the programs with your own rights. Only for a throwaway container.")
    private boolean noSandbox;

    @CommandLine.Mixin
    final CommonArguments arguments = new CommonArguments();

    boolean hasSheet() {
        return sheetFile != null;
    }

    boolean hasDownload() {
        return !arguments.files().isEmpty();
    }

    /** Reads the grade sheet that {@code --sheet} names. Returns an empty result if that option was not given. */
    Optional<GradeSheet> readSheet(String markColumn) throws IOException {
        if (sheetFile == null) {
            return Optional.empty();
        }
        GradeSheet sheet = new GradeSheet(CsvTable.read(sheetFile), markColumn);
        sheet.requireNoScale();
        return Optional.of(sheet);
    }

    /**
     * Opens the zip or folder of submissions. Throws if it is inside the "sources" or "feedback" subfolder of the
     * results folder, because the checker writes into those subfolders.
     */
    SubmissionsDownload openDownload() throws IOException {
        Path download = arguments.download().toAbsolutePath().normalize();
        for (String name : List.of(ResultsFolder.SOURCES, ResultsFolder.FEEDBACK)) {
            if (download.startsWith(out.resolve(name).toAbsolutePath().normalize())) {
                throw new CannotCheckException("The results would be written into \"" + out.resolve(name)
                        + "\", which holds the submissions. Give --out another folder.");
            }
        }
        return SubmissionsDownload.open(arguments.download(), out);
    }

    Sandbox sandbox() throws IOException, InterruptedException {
        return noSandbox ? Sandbox.NONE : Sandbox.create(List.of(arguments.download(), out));
    }

    /**
     * Returns the command line that a teacher runs after editing grades.csv. The command updates the marks and feedback
     * without running the students' programs again.
     */
    String commandToApplyEdits() {
        return updateCommand("");
    }

    /** Returns the command line that marks the downloaded submissions and adds them to the existing results. */
    String commandToAddDownload() {
        return updateCommand(quotedForShell(arguments.download()) + " ") + (noSandbox ? " --no-sandbox" : "");
    }

    private String updateCommand(String download) {
        return "java -jar arcade-check.jar grade " + arguments.gameId() + " " + download + "--update --out "
                + quotedForShell(out);
    }

    private static String quotedForShell(Path path) {
        String text = path.toString();
        return text.matches("[\\w./:\\\\-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }
}
