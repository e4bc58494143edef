package dev.labarcade.classroom.teacher;

import dev.labarcade.check.judge.Judge;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Setup;
import dev.labarcade.games.Games;
import java.util.Map;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/** The page with one activity's form: to edit it, to mend a wrong value, or as the last step before it is set. */
@Component
class ActivityPage {

    /** One example run in a wording that is not set yet. */
    public record Sample(String shows, String transcript) {}

    private final Games games;

    ActivityPage(Games games) {
        this.games = games;
    }

    /** @param action where the form is posted, below the class's own address */
    ModelAndView form(Classroom classroom, String action, ActivityForm form) {
        return new ModelAndView(
                "classroom/activity-page",
                Map.of(
                        "classroom",
                        classroom,
                        "action",
                        classroom.teacherPath() + action,
                        "form",
                        form,
                        "games",
                        games));
    }

    /** Adds the game in its new words, and the rules that those give no way to see. */
    ModelAndView withPreview(ModelAndView page, Setup setup, boolean mayBeGarbled) {
        Coursework coursework = games.courseworkOf(setup.gameId());
        Judge judge = new Judge(coursework, setup);
        return page.addObject("mayBeGarbled", mayBeGarbled)
                .addObject(
                        "unseenRules",
                        judge.allRules().stream()
                                .filter(rule -> !judge.rules().contains(rule))
                                .toList())
                .addObject(
                        "samples",
                        coursework.examples().stream()
                                .map(example -> new Sample(
                                        example.shows(),
                                        example.run(coursework.game(), setup.wording())
                                                .transcript(true)))
                                .toList());
    }
}
