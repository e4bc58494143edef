package dev.labarcade.checker.grade.folder;

import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.run.CheckSpec;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.coursework.Weights;
import dev.labarcade.engine.Dice;
import dev.labarcade.engine.Setup;
import dev.labarcade.engine.text.TextFileDecoder;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.engine.text.WordingFile;
import dev.labarcade.judge.WordingValidator;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The settings used to mark a class. They are saved in marking.properties, so that work handed in late can be marked in
 * the same way.
 *
 * @param column the heading of the grade sheet's column for the marks, as the teacher gave it
 */
public record MarkingSettings(MarkingScheme scheme, String column) {
    private static final String WORDING = "wording";

    public void write(ResultsFolder folder) throws IOException {
        CheckSpec spec = scheme.spec();
        Properties settings = new Properties();
        settings.setProperty("game", spec.setup().gameId());
        settings.setProperty("options", spec.setup().options().query());
        settings.setProperty("skip", String.join(",", spec.skipped()));
        settings.setProperty("cases", String.valueOf(spec.caseSet()));
        settings.setProperty("weights", scheme.weights().text());
        settings.setProperty(
                "out-of", scheme.outOf().map(BigDecimal::toPlainString).orElse(""));
        settings.setProperty("column", column);
        spec.language().ifPresent(language -> settings.setProperty("language", language.ending()));
        Wording wording = spec.setup().wording();
        if (!wording.templates().equals(spec.setup().game().wording().templates())) {
            settings.setProperty(WORDING, WordingFile.write(wording));
            settings.setProperty("wording-id", wording.id());
        }
        StringWriter text = new StringWriter();
        settings.store(text, "How this folder was marked. \"grade --update\" reads it.");
        folder.write(ResultsFolder.SETTINGS, text.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** Reads the saved settings, or returns an empty result if the folder has no marking.properties. */
    public static Optional<MarkingSettings> read(ResultsFolder folder, Courseworks courseworks) throws IOException {
        Optional<byte[]> content = folder.takeOver(ResultsFolder.SETTINGS);
        if (content.isEmpty()) {
            return Optional.empty();
        }
        Properties settings = new Properties();
        settings.load(new StringReader(TextFileDecoder.decodeAnyway(content.get())));
        Coursework coursework = courseworks.of(settings.getProperty("game", ""));
        Setup setup = Setup.restore(coursework.game(), Dice.MIN_SEED, settings.getProperty("options", ""));
        if (settings.containsKey(WORDING)) {
            setup = setup.withWording(WordingValidator.read(coursework, settings.getProperty(WORDING))
                    .storedAs(settings.getProperty("wording-id", "")));
        }
        Set<String> skipped = Stream.of(settings.getProperty("skip", "").split(","))
                .filter(id -> !id.isEmpty())
                .collect(Collectors.toSet());
        CheckSpec spec = new CheckSpec(coursework, setup, skipped, Integer.parseInt(settings.getProperty("cases", "")))
                .inLanguage(settings.getProperty("language", ""));
        String fullMark = settings.getProperty("out-of", "");
        Optional<BigDecimal> outOf = fullMark.isEmpty() ? Optional.empty() : Optional.of(new BigDecimal(fullMark));
        Weights weights = MarkingScheme.parseWeights(settings.getProperty("weights", ""), spec, courseworks);
        return Optional.of(
                new MarkingSettings(new MarkingScheme(spec, weights, outOf), settings.getProperty("column", "")));
    }
}
