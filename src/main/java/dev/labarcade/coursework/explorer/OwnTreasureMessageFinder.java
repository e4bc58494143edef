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

/**
 * Finds the lines of output that announce the student's own treasure. The assignment defines four treasures, and each
 * student invents a fifth. The checker cannot know how the fifth is announced, so it looks for unrecognised lines,
 * usually with a box drawn around them.
 */
final class OwnTreasureMessageFinder {
    private OwnTreasureMessageFinder() {}

    /**
     * Returns whether the fifth treasure could be at the given place. The assignment defines four treasures, and each
     * student adds a fifth to their program. It can be at any cell of the world that does not hold one of the other
     * four.
     */
    static boolean mayLieAt(World world, Position place) {
        return place.isInTheWorld() && world.treasureAt(place).orElse(Treasure.EGG) == Treasure.EGG;
    }

    /**
     * Returns the lines in a step that announce the student's own treasure. An unrecognised line qualifies if it is in
     * a box of stars, or if it starts like the assignment's message for a found treasure. Call this method only for a
     * move to a place that {@link #mayLieAt} accepts.
     *
     * @param drawsBoxes whether the program prints boxes around treasure messages. If it does, a line outside any box
     *     never qualifies.
     */
    static List<OutputItem> in(ObservedStep step, boolean drawsBoxes) {
        if (step.has(ExplorerMessage.FOUND)) {
            return List.of();
        }
        List<OutputItem> lines = new ArrayList<>();
        for (OutputItem item : step.items()) {
            MessageBoxFinder.Kind box =
                    item.isUnrecognised() ? MessageBoxFinder.around(step, item) : MessageBoxFinder.Kind.NONE;
            boolean isBoxedAsUsual = box != MessageBoxFinder.Kind.NONE || !drawsBoxes;
            boolean isWordedAsAFind = item.isUnrecognised() && startsLikeAFind(step, item);
            if (box == MessageBoxFinder.Kind.STARS || (isBoxedAsUsual && isWordedAsAFind)) {
                lines.add(item);
            } else if (!lines.isEmpty()) {
                break;
            }
        }
        return lines;
    }

    private static boolean startsLikeAFind(ObservedStep step, OutputItem line) {
        String before =
                lettersOf(step.template(ExplorerMessage.FOUND.key()).text().replaceFirst("(?s)\\{treasure}.*", ""));
        return !before.isEmpty() && lettersOf(line.text()).startsWith(before);
    }

    private static String lettersOf(String text) {
        return text.replaceAll("\\P{L}", "").toLowerCase(Locale.ROOT);
    }
}
