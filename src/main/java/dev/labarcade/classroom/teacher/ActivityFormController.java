package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.activity.Activities;
import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.results.TableChoice;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.games.Games;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.play.setup.Wordings;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.Fields;
import dev.labarcade.system.web.Http;
import java.io.IOException;
import java.time.Clock;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.ModelAndView;

/** Sets and edits activities. A new wording is first shown at work, and a change to another game is asked about first. */
@Controller
@RequestMapping("/teacher/classes/{code}")
class ActivityFormController {

    private final Activities activities;
    private final ActivityChanges changes;
    private final ActivityPage page;
    private final Wordings wordings;
    private final Games games;
    private final Clock clock;

    ActivityFormController(
            Activities activities,
            ActivityChanges changes,
            ActivityPage page,
            Wordings wordings,
            Games games,
            Clock clock) {
        this.activities = activities;
        this.changes = changes;
        this.page = page;
        this.wordings = wordings;
        this.games = games;
        this.clock = clock;
    }

    /**
     * What comes with an activity's own fields.
     *
     * @param once makes the new activity's id, so that a form that is sent again sets one
     * @param seen the id of the wording whose example runs the teacher has had
     * @param confirmed present once the teacher has been told that it is another game
     */
    record Post(
            @Nullable String game,
            @Nullable String once,
            @Nullable String seen,
            @Nullable String confirmed) {
        boolean hasToShow(ActivityForm form, Activity activity) {
            String id = activity.setup().wording().id();
            return !form.wording().isBlank() && !id.isEmpty() && !id.equals(seen);
        }
    }

    /** For programs: sets one and closes the last, and answers a new wording with its page at once. */
    @PostMapping("/activity")
    ModelAndView replaceLast(
            Classroom classroom,
            TableChoice table,
            Post post,
            @RequestParam @Nullable MultipartFile file,
            @RequestParam MultiValueMap<String, String> fields)
            throws IOException {
        if (Fields.text(post.game()).isEmpty()) {
            Activities.lastOpen(activities.of(classroom.code()))
                    .ifPresent(last -> activities.setStatus(last, Activity.Status.CLOSED));
            return Done.CLOSED.backTo(classroom, table);
        }
        WordingUpload upload = WordingUpload.of(file);
        ActivityForm form = formOf(post, fields, upload);
        try {
            upload.requireSomeText();
            Activity activity = read(classroom, form, post, Optional.empty());
            if (post.hasToShow(form, activity)) {
                return page.withPreview(
                        page.form(classroom, "/activity", ActivityForm.of(activity)),
                        activity.setup(),
                        upload.mayBeGarbled());
            }
            changes.replaceLast(classroom, activity);
            return Done.SET.backTo(classroom, table.ofLastActivity());
        } catch (BadInput bad) {
            return Http.badRequest(page.form(classroom, "/activity", form).addObject("notice", bad.getMessage()));
        }
    }

    @PostMapping({"/activities", "/activities/{activity}"})
    ModelAndView save(
            Classroom classroom,
            @PathVariable("activity") Optional<String> id,
            TableChoice table,
            Post post,
            @RequestParam @Nullable MultipartFile file,
            @RequestParam MultiValueMap<String, String> fields)
            throws IOException {
        Optional<Activity> old = id.map(named -> ActivityController.named(activities, classroom, named));
        WordingUpload upload = WordingUpload.of(file);
        ActivityForm form = formOf(post, fields, upload);
        try {
            upload.requireSomeText();
            Activity activity = read(classroom, form, post, old);
            boolean hasToShow = post.hasToShow(form, activity);
            if (hasToShow || (isAnotherGame(old, activity) && post.confirmed() == null)) {
                // The last step is a page with an address, so that it can be reloaded. That address can name only a
                // stored wording.
                wordings.store(activity.setup().game(), activity.setup().wording());
                return Http.seeOther(classroom.teacherPath() + actionOf(old) + "/last-step?"
                        + ActivityForm.of(activity).query() + "&once=" + Fields.token(post.once())
                        + (hasToShow ? "&preview" : "") + (upload.mayBeGarbled() ? "&garbled" : ""));
            }
            old.ifPresentOrElse(
                    edited -> changes.edit(classroom, edited, activity), () -> activities.save(classroom, activity));
            return old.isPresent()
                    ? Done.SAVED.backTo(classroom, table)
                    : Done.SET.backTo(classroom, table.ofLastActivity());
        } catch (BadInput bad) {
            return Http.badRequest(page.form(classroom, actionOf(old), form)
                    .addObject("once", Fields.token(post.once()))
                    .addObject("old", old.orElse(null))
                    .addObject("notice", bad.getMessage()));
        }
    }

    @GetMapping({"/activities/last-step", "/activities/{activity}/last-step"})
    ModelAndView lastStep(
            Classroom classroom,
            @PathVariable("activity") Optional<String> id,
            Post post,
            @RequestParam MultiValueMap<String, String> fields) {
        Optional<Activity> old = id.map(named -> ActivityController.named(activities, classroom, named));
        Activity activity = read(classroom, formOf(post, fields, WordingUpload.NONE), post, old);
        ModelAndView form = page.form(classroom, actionOf(old), ActivityForm.of(activity))
                .addObject("once", Fields.token(post.once()))
                .addObject("old", old.orElse(null))
                .addObject("another", isAnotherGame(old, activity) ? activity : null);
        return fields.containsKey("preview")
                ? page.withPreview(form, activity.setup(), fields.containsKey("garbled"))
                : form;
    }

    @GetMapping("/activities/{activity}")
    ModelAndView edit(Classroom classroom, @PathVariable("activity") String id) {
        Activity old = ActivityController.named(activities, classroom, id);
        return page.form(classroom, actionOf(Optional.of(old)), ActivityForm.of(old))
                .addObject("once", Tokens.fresh())
                .addObject("old", old);
    }

    private ActivityForm formOf(Post post, MultiValueMap<String, String> fields, WordingUpload upload) {
        Game<?> game =
                games.named(Fields.text(post.game()).orElseThrow(() -> new BadInput("An activity needs a game.")));
        return ActivityForm.of(SetupForm.of(game, fields, wordings), fields, upload.text());
    }

    private Activity read(Classroom classroom, ActivityForm form, Post post, Optional<Activity> old) {
        String id = Tokens.derived(classroom.code() + Fields.token(post.once()) + form.query() + form.wording());
        Coursework coursework = games.courseworkOf(form.setup().game().about().id());
        Activity asTyped = form.activity(id, coursework, clock.instant());
        return old.isPresent() && !isAnotherGame(old, asTyped)
                ? asTyped
                : form.asOnePuzzle().activity(id, coursework, clock.instant());
    }

    private static boolean isAnotherGame(Optional<Activity> old, Activity activity) {
        return old.filter(edited -> !edited.exercise().isSameGameAs(activity.exercise()))
                .isPresent();
    }

    private static String actionOf(Optional<Activity> old) {
        return "/activities" + old.map(edited -> "/" + edited.id()).orElse("");
    }
}
