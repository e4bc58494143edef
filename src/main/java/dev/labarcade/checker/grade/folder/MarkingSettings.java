package dev.labarcade.checker.grade.folder;

import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.run.CheckTask;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.coursework.Weights;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.TextFiles;
import dev.labarcade.engine.text.WordingFile;
import dev.labarcade.judge.Judge;
import dev.labarcade.judge.WordingValidator;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The settings that a marking's folder remembers, so that a late student is marked just as the others were.
 *
 * @param column the name of the sheet's column for the marks, as the teacher gave it
 */
public record MarkingSettings(MarkingScheme scheme, String column) {
    private static final String WORDING = "wording";

    public void write(ResultsFolder folder) throws IOException {
        CheckTask task = scheme.task();
        Properties settings = new Properties();
        settings.putAll(Map.of(
                "game",
                task.setup().gameId(),
                "options",
                task.setup().options().query(),
                "skip",
                String.join(",", task.skipped()),
                "cases",
                String.valueOf(task.caseSet()),
                "weights",
                scheme.weights().text(),
                "out-of",
                scheme.outOf().map(BigDecimal::toPlainString).orElse(""),
                "column",
                column));
        task.language().ifPresent(language -> settings.put("language", language.ending()));
        if (!task.setup()
                .wording()
                .templates()
                .equals(task.setup().game().wording().templates())) {
            settings.putAll(Map.of(
                    WORDING,
                    WordingFile.write(task.setup().wording()),
                    "wording-id",
                    task.setup().wording().id()));
        }
        StringWriter text = new StringWriter();
        settings.store(text, "How this folder was marked. \"grade --update\" reads it.");
        folder.write(ResultsFolder.SETTINGS, text.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** Returns nothing if the folder holds no marking. */
    public static Optional<MarkingSettings> read(ResultsFolder folder, Courseworks courseworks) throws IOException {
        Optional<byte[]> content = folder.takeOver(ResultsFolder.SETTINGS);
        if (content.isEmpty()) {
            return Optional.empty();
        }
        Properties settings = new Properties();
        settings.load(new StringReader(TextFiles.decodeAnyway(content.get())));
        Coursework coursework = courseworks.of(settings.getProperty("game", ""));
        Setup setup = Setup.restore(coursework.game(), Dice.MIN_SEED, settings.getProperty("options", ""));
        if (settings.containsKey(WORDING)) {
            setup = setup.in(WordingValidator.read(coursework, settings.getProperty(WORDING))
                    .storedAs(settings.getProperty("wording-id", "")));
        }
        Set<String> skipped = Stream.of(settings.getProperty("skip", "").split(","))
                .filter(id -> !id.isEmpty())
                .collect(Collectors.toSet());
        CheckTask task = new CheckTask(coursework, setup, skipped, Integer.parseInt(settings.getProperty("cases", "")))
                .inLanguage(settings.getProperty("language", ""));
        Optional<BigDecimal> outOf = Optional.of(settings.getProperty("out-of", ""))
                .filter(number -> !number.isEmpty())
                .map(BigDecimal::new);
        Weights weights =
                Weights.parse(settings.getProperty("weights", ""), task.ids(), Judge.idsInAnyOf(courseworks.all()));
        return Optional.of(
                new MarkingSettings(new MarkingScheme(task, weights, outOf), settings.getProperty("column", "")));
    }
}
