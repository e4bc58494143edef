package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.results.ProgressTableOptions;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.coursework.ExampleRun;
import dev.labarcade.coursework.checks.Rule;
import dev.labarcade.engine.Setup;
import dev.labarcade.judge.Judge;
import dev.labarcade.system.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.ModelAndView;

/**
 * Builds the page with an activity's form. The page is used to edit an activity, to correct an invalid value, and to
 * preview or confirm a change before it is saved.
 */
@Component
class ActivityFormPage {

    /**
     * An example run that previews the teacher's own texts for the game's messages.
     *
     * @param shows a caption that says what the example demonstrates
     */
    public record Sample(String shows, String transcript) {}

    private final Courseworks courseworks;

    ActivityFormPage(Courseworks courseworks) {
        this.courseworks = courseworks;
    }

    /**
     * Returns the page with the form for editing the activity {@code old}. If {@code old} is empty, the form creates a
     * new activity.
     *
     * @param revision the revision number that {@code old} had when the teacher began editing
     */
    ModelAndView form(
            Classroom classroom,
            ProgressTableOptions tableOptions,
            ActivityForm form,
            Optional<Activity> old,
            String once,
            int revision) {
        return new ModelAndView("classroom/activity-page")
                .addObject("classroom", classroom)
                .addObject("tableOptions", tableOptions)
                .addObject("path", classroom.teacherPath() + actionOf(old))
                .addObject("form", form)
                .addObject("courseworks", courseworks)
                .addObject("old", old.orElse(null))
                .addObject("once", once)
                .addObject("revision", revision);
    }

    /**
     * Shows the form again when saving failed because someone changed or deleted the activity in the meantime. The form
     * keeps what the teacher typed. The form's revision number is brought up to date, so that the teacher can submit
     * the form again.
     *
     * @param stored the activity as it is now, or empty if it has been deleted
     */
    ModelAndView outdated(
            Classroom classroom, ProgressTableOptions tableOptions, ActivityForm form, Optional<Activity> stored) {
        String notice = stored.isPresent()
                ? "Nothing was saved, because this activity has changed since you opened the form."
                : "Nothing was saved, because this activity has been deleted. You can set it as a new activity below.";
        ModelAndView page = form(
                classroom,
                tableOptions,
                form,
                stored,
                Tokens.fresh(),
                stored.map(Activity::revision).orElse(0));
        page.setStatus(HttpStatus.CONFLICT);
        return page.addObject("notice", notice).addObject("newer", stored.orElse(null));
    }

    static String actionOf(Optional<Activity> old) {
        return "/activities" + old.map(edited -> "/" + edited.id()).orElse("");
    }

    /**
     * Adds a preview to the page, for a teacher who has reworded the game's messages. The preview shows example runs in
     * the new wording. It also lists the rules that the checker cannot test with that wording.
     */
    ModelAndView withPreview(ModelAndView page, Setup setup, boolean mayBeGarbled) {
        Coursework coursework = courseworks.of(setup.gameId());
        Judge judge = new Judge(coursework, setup);
        List<Rule> unseenRules = judge.allRules().stream()
                .filter(rule -> !judge.rules().contains(rule))
                .toList();
        List<Sample> samples = new ArrayList<>();
        for (ExampleRun example : coursework.examplesFor(setup)) {
            String transcript = example.run(coursework.game(), setup.wording()).transcript(true);
            samples.add(new Sample(example.shows(), transcript));
        }
        return page.addObject("mayBeGarbled", mayBeGarbled)
                .addObject("unseenRules", unseenRules)
                .addObject("samples", samples);
    }
}
