package dev.labarcade.games.hunt.coursework;

import static dev.labarcade.games.hunt.coursework.HuntRules.FIELD;
import static dev.labarcade.games.hunt.coursework.HuntRules.MARKS;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.coursework.checks.Item;
import dev.labarcade.coursework.checks.SeenStep;
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.Hunt;
import dev.labarcade.games.hunt.HuntMessage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Rule 5, and the art: when the field is printed, and what it shows. */
record FieldRules(SeenHunt hunt, Evidence evidence) {
    /** Goes through the game with the marks that its own digs have made. */
    void check() {
        Map<Cell, String> marks = new HashMap<>();
        printsTheField(hunt.start(), marks);
        for (SeenHunt.Dig dig : hunt.digs()) {
            if (dig.result() == SeenHunt.Result.REFUSED) {
                evidence.forbid(
                        FIELD,
                        dig.step(),
                        dig.step().asksAgain()
                                && !dig.step().has(HuntMessage.MISS)
                                && !HuntRules.isHit(dig.step())
                                && SeenField.in(dig.step()).isPresent(),
                        "yours prints the field, although that was no try.");
            } else {
                marks.merge(dig.place(), markOf(dig), (old, now) -> old.equals("\\$") ? old : now);
                printsTheField(dig.step(), marks);
            }
        }
    }

    /** What a dig leaves in its cell, as a pattern. A distance is the one that it printed, rounded either way. */
    private String markOf(SeenHunt.Dig dig) {
        if (dig.result() == SeenHunt.Result.HIT) {
            return "\\$";
        }
        return hunt.has(Hunt.MARKS, "x")
                ? "X"
                : dig.distance()
                        .filter(text -> text.matches("\\d{1,3}\\.\\d+"))
                        .map(text -> String.valueOf(Math.round(Double.parseDouble(text))))
                        .orElse("\\d+");
    }

    /** One field, of the right size and with its letters, before the messages of a try. */
    private void printsTheField(SeenStep step, Map<Cell, String> marks) {
        Optional<SeenField> field = SeenField.in(step);
        if (!evidence.expect(FIELD, step, field.isPresent(), "yours does not print the field.")) {
            return;
        }
        List<Item> afterAMessage = step.items().stream()
                .dropWhile(item -> !step.is(item, HuntMessage.MISS, HuntMessage.HIT))
                .toList();
        evidence.forbid(
                FIELD,
                step,
                afterAMessage.stream().anyMatch(item -> SeenField.of(item).isPresent()),
                "yours prints the field after its message. The field comes first.");
        field.ifPresent(shown -> {
            evidence.forbid(
                    FIELD,
                    step,
                    !shown.size().equals(hunt.size()),
                    "your field is %s. It should be %s.",
                    shown.size().text(),
                    hunt.size().text());
            evidence.forbid(
                    FIELD,
                    step,
                    !shown.isLettered(),
                    "the letters of your columns and rows are not A, B, C and so on.");
            showsTheMarks(step, shown, marks);
        });
    }

    /** Each cell shows its mark, or else a dot. Another sign for all the dots is the field's mistake. */
    private void showsTheMarks(SeenStep step, SeenField field, Map<Cell, String> marks) {
        String blank = SeenField.in(hunt.start())
                .flatMap(first -> first.markAt(new Cell(0, 0))
                        .filter(mark -> first.markAt(new Cell(1, 1)).equals(Optional.of(mark))))
                .orElse(".");
        evidence.forbid(
                FIELD, step, !blank.equals("."), "your field has %s where nobody has dug. It should have dots.", blank);
        for (Cell cell : hunt.size().cells()) {
            String mark = field.markAt(cell).orElse(null);
            String due = marks.get(cell);
            if (mark != null && due != null) {
                evidence.expect(
                        MARKS,
                        step,
                        mark.matches(due),
                        "cell %s of your field shows \"%s\". It should show %s.",
                        cell.name(),
                        mark,
                        due.replace("\\d+", "its distance").replace("\\", ""));
            } else if (mark != null && !mark.equals(blank)) {
                evidence.forbid(
                        MARKS,
                        step,
                        true,
                        "cell %s of your field shows \"%s\". Nobody has dug there.",
                        cell.name(),
                        mark);
            }
        }
    }
}
