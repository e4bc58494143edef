package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.seat.Seat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.web.util.HtmlUtils;

/** Every student's result for every activity. */
public record TermGrid(List<Activity> activities, List<Row> rows) {

    /**
     * One result.
     *
     * @param text empty if there is none
     * @param path of its run, or else of its student's page
     */
    public record Cell(String text, boolean isDone, String path) {}

    public record Row(Seat seat, List<Cell> cells) {
        public long done() {
            return cells.stream().filter(Cell::isDone).count();
        }

        /** A term has thousands of cells, which would take a template longer than all the rest of the page. */
        public String cellsAsHtml(String root) {
            return cells.stream()
                    .map(cell -> cell.text().isEmpty()
                            ? "<td></td>"
                            : "<td><a" + (cell.isDone() ? " class=\"done\"" : "") + " href=\""
                                    + HtmlUtils.htmlEscape(root + cell.path().substring(1)) + "\">"
                                    + HtmlUtils.htmlEscape(cell.text()) + "</a></td>")
                    .collect(Collectors.joining());
        }
    }

    public static TermGrid of(List<Activity> activities, List<Seat> seats, ResultTable results) {
        return new TermGrid(
                activities,
                seats.stream()
                        .map(seat -> new Row(
                                seat,
                                activities.stream()
                                        .map(activity -> results.of(activity, seat)
                                                .map(result -> cellOf(activity, seat, result))
                                                .orElse(new Cell("", false, "")))
                                        .toList()))
                        .toList());
    }

    private static Cell cellOf(Activity activity, Seat seat, Result result) {
        String path = Objects.requireNonNullElse(result.replayPath(), seat.teacherPath() + "#on-" + activity.id());
        return new Cell(result.brief(activity), result.isDone(), path);
    }

    public long doneIn(int column) {
        return rows.stream().filter(row -> row.cells().get(column).isDone()).count();
    }

    /** The activities' titles, each unlike the others and the first three columns. */
    List<String> headings() {
        Set<String> headings = new LinkedHashSet<>(List.of("alias", "label", "done"));
        for (Activity activity : activities) {
            String heading = activity.title();
            for (int copy = 2; !headings.add(heading); copy++) {
                heading = activity.title() + " (" + copy + ")";
            }
        }
        return List.copyOf(headings);
    }
}
