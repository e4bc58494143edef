package dev.labarcade.classroom;

import dev.labarcade.engine.Games;
import dev.labarcade.play.Runs;
import dev.labarcade.system.Refusal;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.Fields;
import dev.labarcade.system.web.Http;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** What the teacher can see and change of one student. */
@Controller
@RequestMapping("/teacher/classes/{code}/students/{id}")
class StudentController {

    private final Classrooms classrooms;
    private final Seats seats;
    private final Progress progress;
    private final Runs runs;
    private final Games games;
    private final Clock clock;

    StudentController(Classrooms classrooms, Seats seats, Progress progress, Runs runs, Games games, Clock clock) {
        this.classrooms = classrooms;
        this.seats = seats;
        this.progress = progress;
        this.runs = runs;
        this.games = games;
        this.clock = clock;
    }

    @ModelAttribute(binding = false)
    Classroom classroom(@PathVariable String code) {
        return classrooms.named(code);
    }

    @ModelAttribute(name = "order", binding = false)
    TableOrder order(HttpServletRequest request) {
        return TableOrder.of(Fields.of(request));
    }

    @GetMapping
    ModelAndView student(@ModelAttribute(binding = false) Classroom classroom, @PathVariable String id) {
        return page(seat(classroom, id));
    }

    @PostMapping("/label")
    @Nullable
    ModelAndView label(
            @ModelAttribute(binding = false) Classroom classroom,
            @PathVariable String id,
            HttpServletRequest request,
            HttpServletResponse response) {
        seats.setLabel(seat(classroom, id), Names.read(Fields.of(request), "label"));
        return backToTable(classroom, request, response);
    }

    @PostMapping("/lower-hand")
    @Nullable
    ModelAndView lowerHand(
            @ModelAttribute(binding = false) Classroom classroom,
            @PathVariable String id,
            HttpServletRequest request,
            HttpServletResponse response) {
        seats.setHand(seat(classroom, id), false);
        return backToTable(classroom, request, response);
    }

    /**
     * Answers with the page itself, since the code is not kept and a redirect would have to carry it. The code follows
     * from the form, which names the code that it replaces: so a reload shows the same code, and never kills a later one.
     */
    @PostMapping("/return-code")
    ModelAndView reissue(
            @ModelAttribute(binding = false) Classroom classroom, @PathVariable String id, HttpServletRequest request) {
        Fields form = Fields.of(request);
        Seat before = seat(classroom, id);
        String code = Codes.derived("return code " + form.token("once") + " " + id, Codes.RETURN_LENGTH);
        if (form.one("replaces").map(before.codeVersion()::equals).orElse(true)) {
            seats.setReturnCode(before, code);
        }
        Seat seat = seat(classroom, id);
        return seat.hasReturnCode(code)
                ? page(seat).addObject("returnCode", Codes.grouped(code))
                : page(seat)
                        .addObject(
                                "notice",
                                "Another return code has been issued since, and it still works. Nothing was changed.");
    }

    /** A student who is gone already is no fault: the form may come twice. */
    @PostMapping("/remove")
    ModelAndView remove(
            @ModelAttribute(binding = false) Classroom classroom, @PathVariable String id, HttpServletRequest request) {
        find(classroom, id).ifPresent(seat -> {
            runs.delete(progress.runsOf(seat));
            seats.remove(seat);
        });
        return Http.seeOther(classroom.teacherPath() + order(request).query());
    }

    private Optional<Seat> find(Classroom classroom, String id) {
        return Tokens.isWellFormed(id) ? seats.find(classroom, id) : Optional.empty();
    }

    private Seat seat(Classroom classroom, String id) {
        return find(classroom, id)
                .orElseThrow(() -> Refusal.notFound("This student is not in the class.")
                        .withWayOn("See the class", classroom.teacherPath()));
    }

    private ModelAndView page(Seat seat) {
        List<ClassTable.Row> rows = progress.runsOf(seat).stream()
                .map(run -> ClassTable.Row.of(new Progress.Line(seat, Optional.of(run)), games, clock.instant()))
                .toList();
        return new ModelAndView("classroom/student", Map.of("seat", seat, "rows", rows, "once", Tokens.fresh()));
    }

    private static @Nullable ModelAndView backToTable(
            Classroom classroom, HttpServletRequest request, HttpServletResponse response) {
        return Http.isHtmx(request)
                ? Http.noContent(response)
                : Http.seeOther(classroom.teacherPath()
                        + TableOrder.of(Fields.of(request)).query());
    }
}
