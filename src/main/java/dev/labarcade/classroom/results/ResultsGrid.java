package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.seat.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * One page of the grid that shows each student's result for each activity. The grid is split into pages because a large
 * class has too many results to hold in memory at once.
 *
 * @param doneCounts for each activity, how many students of the whole class have done it
 * @param page the number of this page, starting at 1
 */
public record ResultsGrid(List<Activity> activities, List<Integer> doneCounts, List<Row> rows, int page, int pages) {

    /** The maximum number of cells on one page. It is enough for 300 students with 20 activities, for example. */
    private static final int CELLS_A_PAGE = 6_000;

    /**
     * One student's result for one activity.
     *
     * @param text the result in a few words, or empty if the student has no result
     * @param path the link to the result's replay. If the result has no replay, the link leads to the teacher's page
     *     about the student.
     */
    public record Cell(String text, boolean isDone, String path) {}

    public record Row(Seat seat, List<Cell> cells) {

        static Row of(Seat seat, List<Activity> activities, ResultLookup results) {
            List<Cell> cells = new ArrayList<>();
            for (Activity activity : activities) {
                cells.add(results.of(activity, seat)
                        .map(result -> cellOf(activity, seat, result))
                        .orElse(new Cell("", false, "")));
            }
            return new Row(seat, cells);
        }

        public long done() {
            return cells.stream().filter(Cell::isDone).count();
        }
    }

    /** Returns page number {@code wantedPage} of the grid, or the nearest page if that number is out of range. */
    public static ResultsGrid of(
            List<Activity> activities, List<Seat> seats, ProgressRowBuilder classProgress, int wantedPage) {
        int rowsAPage = CELLS_A_PAGE / Math.max(1, activities.size());
        int pages = Math.max(1, (seats.size() + rowsAPage - 1) / rowsAPage);
        int page = Math.max(1, Math.min(wantedPage, pages));
        List<Row> rows = new ArrayList<>();
        for (Seat seat : seats.subList((page - 1) * rowsAPage, Math.min(page * rowsAPage, seats.size()))) {
            rows.add(Row.of(seat, activities, classProgress.of(seat)));
        }
        return new ResultsGrid(
                activities, activities.stream().map(classProgress::doneCount).toList(), rows, page, pages);
    }

    private static Cell cellOf(Activity activity, Seat seat, ActivityResult result) {
        String path = Objects.requireNonNullElse(result.replayPath(), seat.teacherPath() + "#on-" + activity.id());
        return new Cell(result.textWithLateness(activity), result.isDone(), path);
    }
}
