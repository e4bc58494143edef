package dev.labarcade.classroom.results;

import dev.labarcade.classroom.results.ClassTable.Column;
import dev.labarcade.engine.text.Text;
import dev.labarcade.system.web.Fields;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The order of the class table. Every link and form that leads back to the table carries it. */
public record TableOrder(Column column, boolean reversed) {

    public static TableOrder of(@Nullable String sort, boolean reversed) {
        String[] keys = Arrays.stream(Column.values()).map(Column::key).toArray(String[]::new);
        return new TableOrder(Column.valueOf(Text.capitals(Fields.choice("sort", sort, keys))), reversed);
    }

    /** What to add to an address, which for the usual order is nothing. */
    public String query() {
        return column == Column.ALIAS && !reversed ? "" : "?sort=" + column.key() + (reversed ? "&reversed" : "");
    }

    /** The order behind a column's heading. A second click turns it round. */
    public TableOrder after(Column clicked) {
        return new TableOrder(clicked, clicked == column && !reversed);
    }

    /** The value of a heading's {@code aria-sort}. */
    public @Nullable String direction(Column heading) {
        if (heading != column) {
            return null;
        }
        boolean mostFirst = column == Column.UNDOS || column == Column.HINTS || column == Column.ACTIVITY;
        return mostFirst == reversed ? "ascending" : "descending";
    }
}
