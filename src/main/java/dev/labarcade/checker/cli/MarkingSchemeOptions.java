package dev.labarcade.checker.cli;

import dev.labarcade.checker.grade.MarkingScheme;
import dev.labarcade.checker.grade.sheet.GradeSheet;
import dev.labarcade.checker.grade.sheet.SpreadsheetNumbers;
import dev.labarcade.checker.process.CannotCheckException;
import dev.labarcade.checker.run.CheckSpec;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.coursework.Weights;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.engine.text.TextUtils;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/**
 * Holds the options of {@code grade} that set the weights and the full mark, and builds the marking scheme from them.
 */
final class MarkingSchemeOptions {
    private static final BigDecimal MAX_FULL_MARK = BigDecimal.valueOf(1_000_000);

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

    MarkingScheme forANewMarking(CheckSpec spec, Optional<GradeSheet> sheet, Courseworks courseworks) {
        Optional<BigDecimal> fullMark = givenFullMark();
        if (fullMark.isEmpty() && sheet.isPresent()) {
            fullMark = maximumOf(sheet.get());
        }
        return new MarkingScheme(spec, givenWeights(spec, courseworks), fullMark);
    }

    /**
     * Returns the marking scheme for {@code grade --update}. The weights and the full mark stay as in {@code earlier},
     * unless the command line gives new ones.
     *
     * @throws CannotCheckException if the grade sheet's maximum differs from the earlier full mark, and
     *     {@code --out-of} was not given
     */
    MarkingScheme forAnUpdate(MarkingScheme earlier, Optional<GradeSheet> sheet, Courseworks courseworks) {
        Optional<BigDecimal> fullMark = givenFullMark();
        if (fullMark.isEmpty() && sheet.isPresent()) {
            fullMark = maximumOf(sheet.get());
            if (fullMark.isPresent() && fullMark.get().compareTo(earlier.fullMark()) != 0) {
                throw new CannotCheckException("The sheet's maximum is " + SpreadsheetNumbers.format(fullMark.get())
                        + ", but the marks so far are out of " + SpreadsheetNumbers.format(earlier.fullMark())
                        + ". Say which is right with --out-of.");
            }
        }
        Weights chosen = weights.isEmpty() ? earlier.weights() : givenWeights(earlier.spec(), courseworks);
        return new MarkingScheme(earlier.spec(), chosen, fullMark.or(earlier::outOf));
    }

    private Weights givenWeights(CheckSpec spec, Courseworks courseworks) {
        return MarkingScheme.parseWeights(String.join(",", weights), spec, courseworks);
    }

    private Optional<BigDecimal> givenFullMark() {
        if (outOf != null && (outOf.signum() <= 0 || outOf.compareTo(MAX_FULL_MARK) > 0)) {
            throw BadInputException.of("--out-of", outOf.toString(), "above 0, and at most a million");
        }
        return Optional.ofNullable(outOf);
    }

    private static Optional<BigDecimal> maximumOf(GradeSheet sheet) {
        if (sheet.expectsMaximum() && sheet.maximum().isEmpty()) {
            String written = sheet.maximumAsWritten();
            String cause = written.isEmpty()
                    ? "The sheet does not give one maximum grade for all students."
                    : "The sheet gives the maximum grade as \"" + TextUtils.excerpt(written)
                            + "\", which is not plainly a number above 0.";
            throw new CannotCheckException(cause + " Give the full mark with --out-of.");
        }
        return sheet.maximum();
    }
}
