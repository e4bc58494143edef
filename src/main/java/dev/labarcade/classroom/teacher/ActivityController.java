package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.activity.ActivityRepository;
import dev.labarcade.classroom.results.ProgressRowBuilder;
import dev.labarcade.classroom.results.ProgressTableOptions;
import dev.labarcade.classroom.results.ResultsGrid;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.SeatRepository;
import dev.labarcade.system.RequestRefusedException;
import dev.labarcade.system.web.FormFields;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Shows the grid of a class's results for all activities, and closes, opens and deletes activities. */
@Controller
@RequestMapping("/teacher/classes/{code}")
class ActivityController {

    private static final int MAX_PAGE = 1_000;

    private final ActivityRepository activities;
    private final SeatRepository seats;
    private final ProgressRowBuilder classProgress;

    ActivityController(ActivityRepository activities, SeatRepository seats, ProgressRowBuilder classProgress) {
        this.activities = activities;
        this.seats = seats;
        this.classProgress = classProgress;
    }

    @GetMapping("/activities")
    ModelAndView grid(
            ViewableClassroom viewable, ProgressTableOptions tableOptions, @RequestParam @Nullable String page) {
        Classroom classroom = viewable.classroom();
        int wanted = FormFields.number("page", page, MAX_PAGE).orElse(1);
        ResultsGrid grid = ResultsGrid.of(activities.of(classroom.code()), seats.in(classroom), classProgress, wanted);
        return new ModelAndView(
                        "classroom/term", Map.of("classroom", classroom, "grid", grid, "isOwner", viewable.isOwner()))
                .addObject("tableOptions", tableOptions);
    }

    @PostMapping("/activities/{activity}/close")
    ModelAndView close(Classroom classroom, @PathVariable("activity") String id, ProgressTableOptions tableOptions) {
        // The class page shows the students' progress in one activity, by default the newest open one. Remember which
        // activity is showing, so that the page does not switch to another after this one is closed.
        ProgressTableOptions sameTable = tableOptions
                .activityAmong(activities.of(classroom.code()))
                .map(tableOptions::showing)
                .orElse(tableOptions);
        activities.setStatus(named(activities, classroom, id), Activity.Status.CLOSED);
        return ClassPageNotice.CLOSED.backTo(classroom, sameTable);
    }

    @PostMapping("/activities/{activity}/open")
    ModelAndView open(Classroom classroom, @PathVariable("activity") String id, ProgressTableOptions tableOptions) {
        activities.setStatus(named(activities, classroom, id), Activity.Status.OPEN);
        return ClassPageNotice.OPENED.backTo(classroom, tableOptions);
    }

    /** Deletes an activity. A missing activity is not an error, because the form may be sent twice. */
    @PostMapping("/activities/{activity}/delete")
    ModelAndView delete(Classroom classroom, @PathVariable("activity") String id, ProgressTableOptions tableOptions) {
        activities.find(classroom, id).ifPresent(activities::delete);
        return ClassPageNotice.DELETED.backTo(classroom, tableOptions);
    }

    static Activity named(ActivityRepository activities, Classroom classroom, String id) {
        return activities
                .find(classroom, id)
                .orElseThrow(() -> RequestRefusedException.notFound("This activity has been deleted.")
                        .withNextStep("See the class", classroom.teacherPath()));
    }
}
