package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.activity.DisplayedActivityChooser;
import dev.labarcade.classroom.results.ProgressTable.Column;
import dev.labarcade.engine.text.TextUtils;
import dev.labarcade.system.web.FormFields;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * The teacher's choice of activity and sort order for the table of students. Every link and form that leads back to the
 * table carries these options in its query string.
 *
 * @param activity the id of the activity to show, or empty to show the default (see {@link #activityAmong})
 */
public record ProgressTableOptions(String activity, Column column, boolean reversed) {

    public static ProgressTableOptions of(@Nullable String activity, @Nullable String sort, boolean reversed) {
        String[] keys = Arrays.stream(Column.values()).map(Column::key).toArray(String[]::new);
        return new ProgressTableOptions(
                FormFields.text(activity)
                        .filter(id -> id.matches("[\\w-]{1,22}"))
                        .orElse(""),
                Column.valueOf(TextUtils.capitals(FormFields.choice("sort", sort, keys))),
                reversed);
    }

    /**
     * Returns the activity that the teacher chose. If none was chosen, or it has been deleted, returns the newest open
     * activity. If no activity is open, returns the newest closed activity.
     */
    public Optional<Activity> activityAmong(List<Activity> all) {
        for (Activity candidate : all) {
            if (candidate.id().equals(activity)) {
                return Optional.of(candidate);
            }
        }
        return DisplayedActivityChooser.current(all);
    }

    public ProgressTableOptions showing(Activity shown) {
        return new ProgressTableOptions(shown.id(), column, reversed);
    }

    public ProgressTableOptions withDefaultActivity() {
        return new ProgressTableOptions("", column, reversed);
    }

    /** Returns these options as a query string that starts with "?", or an empty string if they are the defaults. */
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

    /** Returns the query string with extra parameters appended. The parameters must already be URL-encoded. */
    public String queryWith(String parameters) {
        return query() + (query().isEmpty() ? "?" : "&") + parameters;
    }

    /** Returns the options after a click on a column's heading. Clicking the current sort column reverses the order. */
    public ProgressTableOptions sortedBy(Column clicked) {
        return new ProgressTableOptions(activity, clicked, clicked == column && !reversed);
    }

    /**
     * Returns the {@code aria-sort} value for a column's heading, or null if the table is not sorted by that column.
     */
    public @Nullable String ariaSort(Column heading) {
        if (heading != column) {
            return null;
        }
        boolean mostFirst = column == Column.UNDOS || column == Column.HINTS || column == Column.ACTIVITY;
        return mostFirst == reversed ? "ascending" : "descending";
    }
}
