package dev.labarcade.classroom.results;

import java.util.StringJoiner;
import dev.labarcade.classroom.activity.ActivitySelection;
import dev.labarcade.classroom.activity.Activities;
import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.results.ClassTable.Column;
import dev.labarcade.engine.text.Text;
import dev.labarcade.system.web.FormFields;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the class table shows, and in which order. Every link and form that leads back to the table carries it.
 *
 * @param activity the id of the one that it is about; empty for the default one
 */
public record ClassTableOptions(String activity, Column column, boolean reversed) {

    public static ClassTableOptions of(@Nullable String activity, @Nullable String sort, boolean reversed) {
        String[] keys = Arrays.stream(Column.values()).map(Column::key).toArray(String[]::new);
        return new ClassTableOptions(
                FormFields.text(activity)
                        .filter(id -> id.matches("[\\w-]{1,22}"))
                        .orElse(""),
                Column.valueOf(Text.capitals(FormFields.choice("sort", sort, keys))),
                reversed);
    }

    /** Returns the activity that was asked for, or else the open one that was set last, or else the last closed one. */
    public Optional<Activity> activityAmong(List<Activity> all) {
        for (Activity candidate : all) {
            if (candidate.id().equals(activity)) {
                return Optional.of(candidate);
            }
        }
        return ActivitySelection.current(all);
    }

    public ClassTableOptions showing(Activity shown) {
        return new ClassTableOptions(shown.id(), column, reversed);
    }

    public ClassTableOptions withDefaultActivity() {
        return new ClassTableOptions("", column, reversed);
    }

    /** What to add to an address, which for the usual table is nothing. */
    public String query() {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        if (!activity.isEmpty()) {
            query.add("activity=" + activity);
        }
        if (column != Column.ALIAS || reversed) {
            query.add("sort=" + column.key());
        }
        if (reversed) {
            query.add("reversed");
        }
        return query.toString();
    }

    /** Returns the query with more parameters, which must be encoded already. */
    public String queryWith(String parameters) {
        return query() + (query().isEmpty() ? "?" : "&") + parameters;
    }

    /** The order behind a column's heading. A second click turns it round. */
    public ClassTableOptions sortedBy(Column clicked) {
        return new ClassTableOptions(activity, clicked, clicked == column && !reversed);
    }

    /** The value of a heading's {@code aria-sort}. */
    public @Nullable String ariaSort(Column heading) {
        if (heading != column) {
            return null;
        }
        boolean mostFirst = column == Column.UNDOS || column == Column.HINTS || column == Column.ACTIVITY;
        return mostFirst == reversed ? "ascending" : "descending";
    }
}
