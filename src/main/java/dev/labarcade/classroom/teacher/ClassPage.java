package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.activity.ActivityRepository;
import dev.labarcade.classroom.results.ActivityOverview;
import dev.labarcade.classroom.results.ProgressRowBuilder;
import dev.labarcade.classroom.results.ProgressTable;
import dev.labarcade.classroom.results.ProgressTableOptions;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.staff.ColleagueRepository;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.system.Tokens;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** Builds the model for the teacher's page of a class. */
@Component
class ClassPage {

    private final ActivityRepository activities;
    private final ProgressRowBuilder classProgress;
    private final ColleagueRepository colleagues;
    private final HelpingColleagueRepository helpers;
    private final Courseworks courseworks;

    ClassPage(
            ActivityRepository activities,
            ProgressRowBuilder classProgress,
            ColleagueRepository colleagues,
            HelpingColleagueRepository helpers,
            Courseworks courseworks) {
        this.activities = activities;
        this.classProgress = classProgress;
        this.colleagues = colleagues;
        this.helpers = helpers;
        this.courseworks = courseworks;
    }

    /** Returns the parts of the page that are refreshed every few seconds, which include the table of students. */
    ModelAndView table(ViewableClassroom viewable, ProgressTableOptions tableOptions) {
        Classroom classroom = viewable.classroom();
        List<Activity> all = activities.of(classroom.code());
        Optional<Activity> activity = tableOptions.activityAmong(all);
        List<ProgressTable.Row> rows = classProgress.rows(classroom, activity, all);
        return new ModelAndView("classroom/table")
                .addObject("classroom", classroom)
                .addObject("tableOptions", tableOptions)
                .addObject("table", ProgressTable.of(rows, tableOptions))
                .addObject("activities", all)
                .addObject("courseworks", courseworks)
                .addObject("isOwner", viewable.isOwner())
                .addObject("activity", activity.orElse(null))
                .addObject(
                        "overview",
                        activity.map(shown -> ActivityOverview.of(shown, rows)).orElse(null));
    }

    ModelAndView whole(ViewableClassroom viewable, ProgressTableOptions tableOptions) {
        Classroom classroom = viewable.classroom();
        List<ActivityForm> blankForms = courseworks.games().all().stream()
                .map(game -> ActivityForm.blank(courseworks.of(game.about().id())))
                .toList();
        List<ColleagueRepository.Colleague> possibleHelpers = colleagues.all().stream()
                .filter(colleague -> !colleague.id().equals(classroom.ownerId()))
                .toList();
        return new ModelAndView("classroom/class", table(viewable, tableOptions).getModel())
                .addObject("once", Tokens.fresh())
                .addObject("forms", blankForms)
                .addObject("colleagues", possibleHelpers)
                .addObject("helpers", helpers.of(classroom));
    }
}
