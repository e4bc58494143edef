package dev.labarcade.coursework.explorer;

import dev.labarcade.coursework.checks.ObservedStep;
import dev.labarcade.coursework.checks.OutputItem;
import dev.labarcade.games.explorer.ExplorerMessage;
import dev.labarcade.games.explorer.Position;
import dev.labarcade.games.explorer.Treasure;
import dev.labarcade.games.explorer.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds a treasure of the student's own by its place. It is announced in a box after a move, away from the four fixed treasures. */
final class ExtraTreasureFinder {
    private ExtraTreasureFinder() {}

    /** Whether a place is one where the student may hide a treasure. */
    static boolean mayLieAt(World world, Position place) {
        return place.isInTheWorld() && world.treasureAt(place).orElse(Treasure.EGG) == Treasure.EGG;
    }

    /**
     * Returns the unread lines that announce such a treasure, in a step that has moved the player to a free place.
     *
     * @param drawsBoxes false if the program puts no treasure in a box. The line must then start as the assignment's does.
     */
    static List<OutputItem> in(ObservedStep step, boolean drawsBoxes) {
        if (step.has(ExplorerMessage.FOUND)) {
            return List.of();
        }
        List<OutputItem> lines = new ArrayList<>();
        for (OutputItem item : step.items()) {
            BoxReader.Kind box = item.isUnread() ? BoxReader.around(step, item) : BoxReader.Kind.NONE;
            boolean isBoxedAsUsual = box != BoxReader.Kind.NONE || !drawsBoxes;
            if (box == BoxReader.Kind.STARS || (item.isUnread() && isBoxedAsUsual && isLikeAFind(step, item))) {
                lines.add(item);
            } else if (!lines.isEmpty()) {
                break;
            }
        }
        return lines;
    }

    private static boolean isLikeAFind(ObservedStep step, OutputItem line) {
        String before =
                lettersOf(step.template(ExplorerMessage.FOUND.key()).text().replaceFirst("(?s)\\{treasure}.*", ""));
        return !before.isEmpty() && lettersOf(line.text()).startsWith(before);
    }

    private static String lettersOf(String text) {
        return text.replaceAll("\\P{L}", "").toLowerCase(Locale.ROOT);
    }
}
