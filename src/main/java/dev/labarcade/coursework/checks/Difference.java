package dev.labarcade.coursework.checks;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Something that a program printed otherwise than the game does.
 *
 * @param ours absent if theirs should not be there
 * @param theirs absent if it is missing
 */
public record Difference(@Nullable Item ours, @Nullable Item theirs) {

    /** The name of what should have been printed, or else of what should not. */
    public String key() {
        return Objects.requireNonNull(ours == null ? theirs : ours).key();
    }

    /** Whether the right thing was printed, with wrong values. */
    public boolean isOfValues() {
        return ours != null && theirs != null && ours.key().equals(theirs.key());
    }

    /** The names of the values that differ. */
    public List<String> wrongValues() {
        if (ours == null || theirs == null) {
            return List.of();
        }
        Set<String> names = new LinkedHashSet<>(ours.values().keySet());
        names.addAll(theirs.values().keySet());
        names.removeIf(name -> ours.value(name).equals(theirs.value(name)));
        return List.copyOf(names);
    }

    /** The difference in words that follow "After n, ". */
    public String words() {
        if (theirs == null) {
            return "yours does not print " + name(Objects.requireNonNull(ours)) + ".";
        }
        if (ours == null) {
            return "yours prints " + name(theirs) + ", which should not be there.";
        }
        return ours.isBoard() && theirs.isBoard()
                ? "your board is not ours."
                : "yours prints " + name(theirs) + ". It should print " + name(ours) + ".";
    }

    private static String name(Item item) {
        return item.isBoard() ? "a board" : "\"" + item.text().replace('\n', ' ') + "\"";
    }
}
