package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.AccessCodes;
import dev.labarcade.classroom.NameValidator;
import dev.labarcade.classroom.activity.Activity;
import dev.labarcade.classroom.activity.ActivityRepository;
import dev.labarcade.classroom.results.ActivityResult;
import dev.labarcade.classroom.results.ProgressRowBuilder;
import dev.labarcade.classroom.results.ProgressTableOptions;
import dev.labarcade.classroom.results.ReportRepository;
import dev.labarcade.classroom.results.ResultLookup;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.Seat;
import dev.labarcade.classroom.seat.SeatRepository;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.games.Games;
import dev.labarcade.play.log.StoredRun;
import dev.labarcade.play.log.StoredRunRepository;
import dev.labarcade.system.TimeUtils;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpUtils;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Serves the teacher's page for one student, and handles the forms that change or remove that student. */
@Controller
@RequestMapping("/teacher/classes/{code}/students/{id}")
class StudentController {

    private final SeatRepository seats;
    private final StoredRunRepository storedRuns;
    private final ProgressRowBuilder classProgress;
    private final ActivityRepository activities;
    private final ReportRepository reports;
    private final DeletionService deletionService;
    private final Games games;
    private final Clock clock;

    StudentController(
            SeatRepository seats,
            StoredRunRepository storedRuns,
            ProgressRowBuilder classProgress,
            ActivityRepository activities,
            ReportRepository reports,
            DeletionService deletionService,
            Games games,
            Clock clock) {
        this.seats = seats;
        this.storedRuns = storedRuns;
        this.classProgress = classProgress;
        this.activities = activities;
        this.reports = reports;
        this.deletionService = deletionService;
        this.games = games;
        this.clock = clock;
    }

    /** The student's result for one activity, with their stored reports if the activity is to write a program. */
    public record Work(Activity activity, ActivityResult result, List<ReportRepository.StoredReport> reports) {}

    public record RunLine(String id, String title, String progress, String when) {}

    @GetMapping
    ModelAndView student(ViewableClassroom viewable, Seat seat, ProgressTableOptions tableOptions) {
        Classroom classroom = viewable.classroom();
        ResultLookup results = classProgress.of(seat);
        List<Activity> all = activities.of(classroom.code());
        List<Work> works = new ArrayList<>();
        for (Activity activity : all) {
            Optional<ActivityResult> result = results.of(activity, seat);
            if (result.isPresent()) {
                works.add(new Work(activity, result.get(), reports.of(seat, activity)));
            }
        }
        List<RunLine> runs =
                storedRuns.of(seat.playerId()).stream().map(this::lineOf).toList();
        return new ModelAndView("classroom/student")
                .addObject("classroom", classroom)
                .addObject("seat", seat)
                .addObject("tableOptions", tableOptions)
                .addObject("runs", runs)
                .addObject("once", Tokens.fresh())
                .addObject("isOwner", viewable.isOwner())
                .addObject("works", works)
                .addObject(
                        "shown",
                        tableOptions.activityAmong(all).map(Activity::id).orElse(""));
    }

    private RunLine lineOf(StoredRun run) {
        String progress = run.summaryWithHelp() + run.circumstances();
        return new RunLine(run.id(), run.title(games), progress, TimeUtils.ago(run.lastActivity(), clock.instant()));
    }

    @PostMapping("/label")
    ModelAndView label(
            ViewableClassroom viewable,
            Seat seat,
            ProgressTableOptions tableOptions,
            @RequestParam @Nullable String label,
            HttpServletRequest request) {
        seats.setLabel(seat, NameValidator.read("label", label));
        return HttpUtils.isHtmx(request)
                ? HttpUtils.noContent()
                : ClassController.backTo(viewable.classroom(), tableOptions);
    }

    @PostMapping("/lower-hand")
    ModelAndView lowerHand(
            ViewableClassroom viewable, Seat seat, ProgressTableOptions tableOptions, HttpServletRequest request) {
        seats.setHand(seat, false);
        return HttpUtils.isHtmx(request)
                ? HttpUtils.noContent()
                : ClassController.backTo(viewable.classroom(), tableOptions);
    }

    /**
     * The web form that replaces a student's "return code", the code for signing back in to the class.
     *
     * @param once a random token in a hidden field. The new code is computed from this token. If the teacher reloads
     *     the result page, the browser resends the same token, so the page shows the same code.
     * @param replaces identifies the code to replace, so that resending an outdated form cannot replace a later code
     */
    record ReissueForm(@Nullable String once, @Nullable String replaces) {}

    /**
     * Issues a new code with which a student can sign back in.
     *
     * <p>This method shows the code directly instead of redirecting. The server stores only a hash of the code, so the
     * next page could not look the code up. A redirect would have to carry the secret code in its URL.
     */
    @PostMapping("/return-code")
    ModelAndView reissue(ViewableClassroom viewable, Seat seat, ProgressTableOptions tableOptions, ReissueForm form) {
        if (form.replaces() == null) {
            throw new BadInputException(
                    "This form does not say which return code it replaces. Reload the student's page, and try again.");
        }
        String code = AccessCodes.derived(
                "return code " + FormFields.token(form.once()) + " " + seat.playerId(), AccessCodes.RETURN_LENGTH);
        if (form.replaces().equals(seat.codeVersion())) {
            seats.setReturnCode(seat, code);
        }
        Seat updated = seats.find(viewable.classroom(), seat.playerId()).orElse(seat);
        ModelAndView page = student(viewable, updated, tableOptions);
        if (updated.hasReturnCode(code)) {
            return page.addObject("returnCode", AccessCodes.grouped(code));
        }
        return page.addObject(
                "notice", "Another return code has been issued since, and it still works. Nothing was changed.");
    }

    /** Removes a student. A missing student is not an error, because the form may be sent twice. */
    @PostMapping("/remove")
    ModelAndView remove(Classroom classroom, @PathVariable String id, ProgressTableOptions tableOptions) {
        seats.find(classroom, id).ifPresent(deletionService::delete);
        return ClassPageNotice.REMOVED.backTo(classroom, tableOptions);
    }
}
