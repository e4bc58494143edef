package dev.labarcade.play.puzzle;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;

/** One month of the calendar on the statistics page. */
public record PuzzleCalendarMonth(YearMonth month, PuzzleHistory history) {

    /**
     * Returns the month's weeks, each from Monday to Sunday. The first and last weeks may include days of other months.
     */
    public List<List<LocalDate>> weeks() {
        List<List<LocalDate>> weeks = new ArrayList<>();
        LocalDate monday = month.atDay(1).with(DayOfWeek.MONDAY);
        while (!monday.isAfter(month.atEndOfMonth())) {
            weeks.add(monday.datesUntil(monday.plusWeeks(1)).toList());
            monday = monday.plusWeeks(1);
        }
        return weeks;
    }

    public boolean hasPuzzles(LocalDate day) {
        return !day.isBefore(Puzzles.FIRST_DAY) && !day.isAfter(history.today());
    }
}
