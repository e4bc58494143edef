package dev.labarcade.checker.cli;

import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.grade.SubmissionsDownload;
import dev.labarcade.checker.grade.folder.Format1Upgrade;
import dev.labarcade.checker.grade.folder.Gradebook;
import dev.labarcade.checker.grade.folder.MarkingSettings;
import dev.labarcade.checker.grade.folder.ResultsFolder;
import dev.labarcade.checker.grade.sheet.CsvTable;
import dev.labarcade.checker.grade.sheet.GradeSheet;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.coursework.Courseworks;
import java.io.IOException;
import java.util.Optional;

/** Carries out {@code grade --update}, which applies the teacher's edits and adds any late submissions. */
record MarkingUpdate(GradeOptions options, ResultsFolder folder, Courseworks courseworks, Terminal terminal) {
    MarkingSummary run() throws IOException, InterruptedException {
        MarkingSettings earlier = readEarlierSettings();
        String column = options.column.isEmpty() ? earlier.column() : options.column;
        Optional<GradeSheet> sheet = readSheet(column);
        boolean isTheSameColumn = !options.hasSheet() && column.equals(earlier.column());
        boolean mustCheckMaximum = !isTheSameColumn || earlier.scheme().outOf().isEmpty();
        MarkingScheme scheme =
                options.scheme.forAnUpdate(earlier.scheme(), mustCheckMaximum ? sheet : Optional.empty(), courseworks);
        Gradebook gradebook = Gradebook.read(folder, earlier.scheme());
        gradebook.changeScheme(scheme);
        MarkingPipeline run = new MarkingPipeline(folder, gradebook, sheet, terminal);
        run.requireOutputReplaceable();
        if (options.hasDownload()) {
            try (SubmissionsDownload download = options.openDownload()) {
                run.mark(download.findSubmissions(options.arguments.gameId()), options.sandbox());
            }
        }
        return run.finish(column);
    }

    /**
     * Reads the settings that the previous run of {@code grade} saved. Throws if no settings were saved, or if the
     * command line contradicts them, for example by naming a different game.
     */
    private MarkingSettings readEarlierSettings() throws IOException {
        Optional<MarkingSettings> earlier = MarkingSettings.read(folder, courseworks);
        if (earlier.isEmpty()) {
            throw new CannotCheckException("\"" + options.out + "\" has no " + ResultsFolder.SETTINGS
                    + " from an earlier marking, so there is nothing to update."
                    + " Mark the whole class, without --update.");
        }
        if (!options.arguments.agreeWith(courseworks, earlier.get().scheme().spec())) {
            throw new CannotCheckException("--update marks with the game, options and cases in "
                    + folder.pathOf(ResultsFolder.SETTINGS)
                    + ", and you have given others. Leave them out, or mark the whole class into another folder.");
        }
        return earlier.get();
    }

    /** Reads the grade sheet that {@code --sheet} names or, without that option, the copy saved by an earlier run. */
    private Optional<GradeSheet> readSheet(String column) throws IOException {
        Optional<byte[]> saved = Gradebook.hasRecords(folder)
                ? folder.read(MarkingPipeline.SAVED_SHEET)
                : Format1Upgrade.takeOverSheet(folder);
        if (options.hasSheet() || saved.isEmpty()) {
            return options.readSheet(column);
        }
        return Optional.of(new GradeSheet(CsvTable.parse(saved.get(), folder.pathOf(ResultsFolder.UPLOAD)), column));
    }
}
