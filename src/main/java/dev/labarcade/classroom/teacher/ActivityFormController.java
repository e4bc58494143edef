package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.activity.ActivityRepository;
import dev.labarcade.classroom.results.ProgressTableOptions;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.coursework.Courseworks;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.play.setup.WordingRepository;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpUtils;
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

/**
 * Creates and edits activities.
 *
 * <p>Sometimes the teacher sees an extra page before saving, called the "last step". That page previews any game
 * messages that the teacher has reworded. It also asks for confirmation if an edit changes the students' task, for
 * example by choosing another game or board size.
 */
@Controller
@RequestMapping("/teacher/classes/{code}")
class ActivityFormController {

    private final ActivityRepository activities;
    private final ActivityUpdater changes;
    private final ActivityFormPage page;
    private final WordingRepository wordings;
    private final Courseworks courseworks;
    private final Clock clock;

    ActivityFormController(
            ActivityRepository activities,
            ActivityUpdater changes,
            ActivityFormPage page,
            WordingRepository wordings,
            Courseworks courseworks,
            Clock clock) {
        this.activities = activities;
        this.changes = changes;
        this.page = page;
        this.wordings = wordings;
        this.courseworks = courseworks;
        this.clock = clock;
    }

    /**
     * The hidden fields of the activity form.
     *
     * @param once a random token from which the new activity's id is derived, so that submitting the form twice creates
     *     only one activity
     * @param revision the activity's version number when the form was opened, used to detect conflicting edits
     * @param seen the id of the custom game messages that the teacher has already previewed
     * @param confirmed present if the teacher has confirmed a change to the students' task, such as another board size
     */
    record HiddenFields(
            @Nullable String game,
            @Nullable String once,
            @Nullable String revision,
            @Nullable String seen,
            @Nullable String confirmed) {
        boolean needsPreview(ActivityForm form, Activity activity) {
            String id = activity.setup().wording().id();
            return !form.wording().isBlank() && !id.isEmpty() && !id.equals(seen);
        }

        /**
         * Returns the revision that the activity had when the form was opened. If the request has no {@code revision}
         * field, returns the activity's current revision.
         */
        int revisionOf(Optional<Activity> old) {
            return FormFields.number("revision", revision, Integer.MAX_VALUE)
                    .orElse(old.map(Activity::revision).orElse(0));
        }
    }

    @PostMapping({"/activities", "/activities/{activity}"})
    ModelAndView save(
            Classroom classroom,
            @PathVariable("activity") Optional<String> id,
            ProgressTableOptions tableOptions,
            HiddenFields hidden,
            @RequestParam @Nullable MultipartFile file,
            @RequestParam MultiValueMap<String, String> fields)
            throws IOException {
        Optional<Activity> old = id.flatMap(named -> activities.find(classroom, named));
        WordingUpload upload = WordingUpload.of(file);
        ActivityForm form = formOf(hidden, fields, upload, old);
        if (id.isPresent() && old.isEmpty()) {
            return page.outdated(classroom, tableOptions, form, old);
        }
        int revision = hidden.revisionOf(old);
        String once = FormFields.token(hidden.once());
        try {
            upload.requireNotBlank();
            Activity activity = read(classroom, form, hidden, old);
            boolean isCurrent = old.isEmpty() || old.get().revision() == revision;
            boolean needsPreview = hidden.needsPreview(form, activity);
            boolean needsConfirmation = isAnotherGame(old, activity) && hidden.confirmed() == null;
            if (isCurrent && (needsPreview || needsConfirmation)) {
                // Store the wording (the game's message texts) now, because the redirect below passes only the
                // wording's id to the next page. A redirect is used so that the teacher can reload that page.
                wordings.store(activity.setup().game(), activity.setup().wording());
                String query = tableOptions.queryWith(
                        ActivityForm.of(activity).query() + "&once=" + once + "&revision=" + revision);
                String flags = (needsPreview ? "&preview" : "") + (upload.mayBeGarbled() ? "&garbled" : "");
                return HttpUtils.seeOther(
                        classroom.teacherPath() + ActivityFormPage.actionOf(old) + "/last-step" + query + flags);
            }
            boolean isSaved = isCurrent && store(classroom, old, activity);
            if (!isSaved) {
                Optional<Activity> stored = activities.find(classroom, id.orElse(activity.id()));
                if (!isDoubleClick(activity.id(), stored, revision, id.isPresent())) {
                    return page.outdated(classroom, tableOptions, form, stored);
                }
            }
            return old.isPresent()
                    ? ClassPageNotice.SAVED.backTo(classroom, tableOptions)
                    : ClassPageNotice.SET.backTo(classroom, tableOptions.withDefaultActivity());
        } catch (BadInputException bad) {
            return HttpUtils.badRequest(page.form(classroom, tableOptions, form, old, once, revision)
                    .addObject("notice", bad.getMessage()));
        }
    }

    /** Returns whether this request repeats a form that was already saved, as happens after a double click. */
    private boolean isDoubleClick(String formId, Optional<Activity> stored, int revisionInForm, boolean isEdit) {
        if (stored.isEmpty() || !activities.wasSavedBy(formId)) {
            return false;
        }
        // Each save adds 1 to the activity's revision. After a double click, the stored revision is exactly 1 ahead of
        // the form's. A bigger gap means that someone has also made another edit.
        return stored.get().revision() == revisionInForm + 1
                && (isEdit || stored.get().isOpen());
    }

    private boolean store(Classroom classroom, Optional<Activity> old, Activity activity) {
        return old.isPresent()
                ? changes.edit(classroom, old.get(), activity)
                : activities.save(classroom, activity.id(), activity);
    }

    @GetMapping({"/activities/last-step", "/activities/{activity}/last-step"})
    ModelAndView lastStep(
            Classroom classroom,
            @PathVariable("activity") Optional<String> id,
            ProgressTableOptions tableOptions,
            HiddenFields hidden,
            @RequestParam MultiValueMap<String, String> fields) {
        Optional<Activity> old = id.map(named -> ActivityController.named(activities, classroom, named));
        Activity activity = read(classroom, formOf(hidden, fields, WordingUpload.NONE, Optional.empty()), hidden, old);
        ModelAndView form = page.form(
                        classroom,
                        tableOptions,
                        ActivityForm.of(activity),
                        old,
                        FormFields.token(hidden.once()),
                        hidden.revisionOf(old))
                .addObject("another", isAnotherGame(old, activity) ? activity : null);
        return fields.containsKey("preview")
                ? page.withPreview(form, activity.setup(), fields.containsKey("garbled"))
                : form;
    }

    @GetMapping("/activities/{activity}")
    ModelAndView edit(Classroom classroom, @PathVariable("activity") String id, ProgressTableOptions tableOptions) {
        Activity old = ActivityController.named(activities, classroom, id);
        return page.form(
                classroom, tableOptions, ActivityForm.of(old), Optional.of(old), Tokens.fresh(), old.revision());
    }

    private ActivityForm formOf(
            HiddenFields hidden, MultiValueMap<String, String> fields, WordingUpload upload, Optional<Activity> old) {
        Game<?> game = courseworks
                .games()
                .named(FormFields.text(hidden.game())
                        .orElseThrow(() -> new BadInputException("An activity needs a game.")));
        return ActivityForm.of(SetupForm.of(game, fields, wordings), fields, upload.text(), old);
    }

    private Activity read(Classroom classroom, ActivityForm form, HiddenFields hidden, Optional<Activity> old) {
        String id = form.id(classroom, FormFields.token(hidden.once()));
        Coursework coursework = courseworks.of(form.setup().game().about().id());
        Activity asTyped = form.activity(id, coursework, clock.instant());
        return old.isPresent() && !isAnotherGame(old, asTyped)
                ? asTyped
                : form.withPromptedOptionsFixed().activity(id, coursework, clock.instant());
    }

    private static boolean isAnotherGame(Optional<Activity> old, Activity activity) {
        return old.isPresent() && !old.get().requiredGame().covers(activity.requiredGame());
    }
}
