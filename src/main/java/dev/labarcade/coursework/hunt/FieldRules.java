package dev.labarcade.coursework.hunt;

import static dev.labarcade.coursework.hunt.HuntRules.FIELD;
import static dev.labarcade.coursework.hunt.HuntRules.MARKS;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.coursework.checks.StepAssertions;
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.Hunt;
import dev.labarcade.games.hunt.HuntMessage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Checks that the program prints the playing field at the start and after each dig. The field must show a symbol in
 * every cell that has been dug so far.
 */
record FieldRules(ObservedHunt hunt, Evidence evidence) {
    private static final String FOUND = "$";
    private static final String ANY_DISTANCE = "its distance";

    void check() {
        Map<Cell, String> marks = new HashMap<>();
        String blank =
                ObservedField.in(hunt.start()).flatMap(ObservedField::blank).orElse(".");
        checkField(hunt.start(), marks, blank);
        for (ObservedHunt.Try dig : hunt.tries()) {
            String mark = markOf(dig);
            if (mark.equals(ANY_DISTANCE)) {
                evidence.markUnknownIfUnrecognised(dig.step(), List.of(MARKS));
            }
            if (!FOUND.equals(marks.get(dig.cell()))) {
                marks.put(dig.cell(), mark);
            }
            checkField(dig.step(), marks, blank);
        }
    }

    /**
     * Returns the symbol that a dig should leave in its cell: "$" for treasure, and "X" for a miss. If the
     * {@code marks} option asks for distances, a miss instead leaves the distance that the program printed, rounded.
     */
    private String markOf(ObservedHunt.Try dig) {
        if (dig.isHit()) {
            return FOUND;
        }
        if (hunt.has(Hunt.MARKS, "x")) {
            return "X";
        }
        String distance = dig.distance().orElse("");
        if (distance.matches("\\d{1,3}\\.\\d+")) {
            return String.valueOf(Math.round(Double.parseDouble(distance)));
        }
        return ANY_DISTANCE;
    }

    /**
     * Checks that the program printed the playing field in this step, with the right size, labels and cell symbols. The
     * field must come before the message that says whether the dig found treasure.
     */
    private void checkField(ObservedStep step, Map<Cell, String> marks, String blank) {
        StepAssertions check = evidence.at(step);
        ObservedField field = ObservedField.in(step).orElse(null);
        check.expectPrinted(FIELD, field != null, "the program does not print the field.");
        if (field == null) {
            evidence.markUnknownIfUnrecognised(step, List.of(MARKS));
            return;
        }
        Optional<OutputItem> reply = step.find(HuntMessage.MISS, HuntMessage.HIT);
        boolean followsATry = !marks.isEmpty();
        if (reply.isPresent() && reply.get().start() < step.boards().get(0).start()) {
            evidence.fail(FIELD, step, "the program prints the field after its message. The field comes first.");
        } else if (reply.isEmpty() && followsATry && step.items().get(0).isUnrecognised()) {
            evidence.markUnknownIfUnrecognised(step, List.of(FIELD));
        }
        String size = field.size().text();
        String expected = hunt.size().text();
        check.forbid(FIELD, !size.equals(expected), "the field is %s. It should be %s.", size, expected);
        check.expectPrinted(FIELD, field.isLettered(), "the columns and rows are not lettered from A on.");
        check.forbid(FIELD, !blank.equals("."), "the field has %s where it should have dots.", blank);
        for (Cell cell : hunt.size().cells()) {
            field.markAt(cell).ifPresent(mark -> checkMark(step, cell, mark, marks.get(cell), blank));
        }
    }

    /**
     * Checks that one cell of the printed grid shows the right symbol.
     *
     * @param expected the right symbol, or null if the player has not dug in this cell
     */
    private void checkMark(ObservedStep step, Cell cell, String mark, @Nullable String expected, String blank) {
        if (expected == null) {
            if (!mark.equals(blank)) {
                evidence.fail(MARKS, step, "cell %s shows \"%s\". Nobody has dug there.", cell.name(), mark);
            }
            return;
        }
        boolean isRight = expected.equals(ANY_DISTANCE) ? mark.matches("\\d+") : mark.equals(expected);
        evidence.at(step)
                .expect(MARKS, isRight, "cell %s shows \"%s\". It should show %s.", cell.name(), mark, expected);
    }
}
