package dev.labarcade.coursework.hunt;

import static dev.labarcade.coursework.hunt.HuntRules.FIELD;
import static dev.labarcade.coursework.hunt.HuntRules.MARKS;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.Hunt;
import dev.labarcade.games.hunt.HuntMessage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Rule 5 and the art: the field is printed at the start and after each try, with the marks that the program's own tries have made. */
record FieldRules(ObservedHunt hunt, Evidence evidence) {
    private static final String FOUND = "$";
    private static final String ANY_DISTANCE = "its distance";

    /** Checks each field of the game. */
    void check() {
        Map<Cell, String> marks = new HashMap<>();
        String blank =
                ObservedField.in(hunt.start()).flatMap(ObservedField::blank).orElse(".");
        printsTheField(hunt.start(), marks, blank);
        for (ObservedHunt.Try dig : hunt.tries()) {
            marks.merge(dig.cell(), markOf(dig), (old, now) -> old.equals(FOUND) ? old : now);
            printsTheField(dig.step(), marks, blank);
        }
    }

    /** Returns what a try leaves in its cell. A distance is the one that the program printed, rounded. */
    private String markOf(ObservedHunt.Try dig) {
        if (dig.isHit() || hunt.has(Hunt.MARKS, "x")) {
            return dig.isHit() ? FOUND : "X";
        }
        String distance = dig.distance().orElse("");
        if (distance.matches("\\d{1,3}\\.\\d+")) {
            return String.valueOf(Math.round(Double.parseDouble(distance)));
        }
        evidence.doubtIfUnread(dig.step(), List.of(MARKS));
        return ANY_DISTANCE;
    }

    /** Expects one field of the right size, with its letters, before the messages of a try. */
    private void printsTheField(ObservedStep step, Map<Cell, String> marks, String blank) {
        ObservedField field = ObservedField.in(step).orElse(null);
        evidence.expectPrinted(FIELD, step, field != null, "the program does not print the field.");
        if (field == null) {
            evidence.doubtIfUnread(step, List.of(MARKS));
            return;
        }
        Optional<OutputItem> reply = step.find(HuntMessage.MISS, HuntMessage.HIT);
        if (reply.isPresent() && reply.get().start() < step.boards().get(0).start()) {
            evidence.fail(FIELD, step, "the program prints the field after its message. The field comes first.");
        } else if (reply.isEmpty() && !marks.isEmpty() && step.items().get(0).isUnread()) {
            evidence.doubtIfUnread(step, List.of(FIELD));
        }
        String size = field.size().text();
        String due = hunt.size().text();
        evidence.forbid(FIELD, step, !size.equals(due), "the field is %s. It should be %s.", size, due);
        evidence.expectPrinted(FIELD, step, field.isLettered(), "the columns and rows are not lettered from A on.");
        evidence.forbid(FIELD, step, !blank.equals("."), "the field has %s where it should have dots.", blank);
        for (Cell cell : hunt.size().cells()) {
            field.markAt(cell).ifPresent(mark -> showsTheMark(step, cell, mark, marks.get(cell), blank));
        }
    }

    /** A cell shows the mark that is due, or else the sign for a cell where nobody has dug. */
    private void showsTheMark(ObservedStep step, Cell cell, String mark, @Nullable String due, String blank) {
        if (due == null) {
            if (!mark.equals(blank)) {
                evidence.fail(MARKS, step, "cell %s shows \"%s\". Nobody has dug there.", cell.name(), mark);
            }
        } else if (mark.equals(due) || (due.equals(ANY_DISTANCE) && mark.matches("\\d+"))) {
            evidence.credit(MARKS, step);
        } else {
            evidence.fail(MARKS, step, "cell %s shows \"%s\". It should show %s.", cell.name(), mark, due);
        }
    }
}
