package dev.labarcade.games.hunt.coursework;

import dev.labarcade.coursework.checks.Evidence;
import dev.labarcade.games.hunt.Cell;
import dev.labarcade.games.hunt.HuntMessage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Knows the mistake of reading a dig's row first, which would otherwise also spoil the marks, the distances and the dice. */
final class RowFirst {
    private RowFirst() {}

    /** The hunts with the cells that the program really dug. It shows that by two of three: its messages, its marks and its limits. */
    static List<SeenHunt> mended(List<SeenHunt> hunts, Evidence evidence) {
        List<SeenHunt.Dig> named = hunts.stream()
                .flatMap(hunt -> hunt.tries().stream())
                .filter(RowFirst::namesTheOther)
                .toList();
        List<SeenHunt.Dig> marked = hunts.stream()
                .flatMap(hunt -> hunt.tries().stream().limit(2))
                .filter(RowFirst::marksTheOther)
                .toList();
        boolean limitsTheOther =
                hunts.stream().anyMatch(hunt -> hunt.digs().stream().anyMatch(dig -> takesOnlyTheOther(hunt, dig)));
        if (Stream.of(!named.isEmpty(), !marked.isEmpty(), limitsTheOther)
                        .filter(sign -> sign)
                        .count()
                < 2) {
            return hunts;
        }
        Stream.concat(named.stream(), marked.stream())
                .forEach(dig -> evidence.forbid(
                        HuntRules.DIG,
                        dig.step(),
                        true,
                        "yours digs at %s. The column comes first, and then the row.",
                        other(dig.place()).name()));
        return hunts.stream()
                .map(hunt -> new SeenHunt(
                        hunt.game(),
                        hunt.size(),
                        hunt.start(),
                        hunt.digs().stream()
                                .map(dig ->
                                        new SeenHunt.Dig(dig.step(), dig.cell().map(RowFirst::other), dig.result()))
                                .toList()))
                .toList();
    }

    /** Whether its message has the two letters the other way round. */
    private static boolean namesTheOther(SeenHunt.Dig dig) {
        return !other(dig.place()).equals(dig.place())
                && dig.step()
                        .find(HuntMessage.MISS, HuntMessage.HIT)
                        .filter(message ->
                                message.value("cell").equals(other(dig.place()).name()))
                        .isPresent();
    }

    /** Whether its field has the mark in the other cell. */
    private static boolean marksTheOther(SeenHunt.Dig dig) {
        return SeenField.in(dig.step())
                .filter(field -> field.markAt(dig.place()).equals(Optional.of("."))
                        && field.markAt(other(dig.place())).filter("X"::equals).isPresent())
                .isPresent();
    }

    /** Whether it takes a cell that is on the field only the other way round. */
    private static boolean takesOnlyTheOther(SeenHunt hunt, SeenHunt.Dig dig) {
        return dig.step().has(HuntMessage.MISS)
                && dig.cell()
                        .filter(cell ->
                                !hunt.size().contains(cell) && hunt.size().contains(other(cell)))
                        .isPresent();
    }

    /** The cell with column and row exchanged. */
    private static Cell other(Cell cell) {
        return new Cell(/* column= */ cell.row(), /* row= */ cell.column());
    }
}
