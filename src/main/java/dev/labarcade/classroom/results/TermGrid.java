package dev.labarcade.classroom.results;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.seat.Seat;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * One page of the grid of students by activities. A large class has too many results to hold in memory at once.
 *
 * @param doneCounts for each activity, how many students of the whole class have done it
 * @param page counted from 1
 */
public record TermGrid(List<Activity> activities, List<Integer> doneCounts, List<Row> rows, int page, int pages) {

    /** This is 300 students with 20 activities, or 60 students with 100. */
    private static final int CELLS_A_PAGE = 6_000;

    

    /**
     * One result.
     *
     * @param text empty if there is none
     * @param path of its run, or else of its student's page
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

    /** Returns the wanted page, or the nearest one that exists. */
    public static TermGrid of(List<Activity> activities, List<Seat> seats, ClassProgress classProgress, int wantedPage) {
        int rowsAPage = CELLS_A_PAGE / Math.max(1, activities.size());
        int pages = Math.max(1, (seats.size() + rowsAPage - 1) / rowsAPage);
        int page = Math.max(1, Math.min(wantedPage, pages));
        List<Row> rows = new ArrayList<>();
        for (Seat seat : seats.subList((page - 1) * rowsAPage, Math.min(page * rowsAPage, seats.size()))) {
            rows.add(Row.of(seat, activities, classProgress.of(seat)));
        }
        return new TermGrid(
                activities, activities.stream().map(classProgress::doneCount).toList(), rows, page, pages);
    }

    private static Cell cellOf(Activity activity, Seat seat, ActivityResult result) {
        String path = Objects.requireNonNullElse(result.replayPath(), seat.teacherPath() + "#on-" + activity.id());
        return new Cell(result.textWithLateness(activity), result.isDone(), path);
    }

    }
