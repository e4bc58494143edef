package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.results.ClassTable;
import dev.labarcade.classroom.results.Progress;
import dev.labarcade.classroom.results.TableOrder;
import dev.labarcade.classroom.seat.Activities;
import dev.labarcade.classroom.seat.Activity;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.Classrooms;
import dev.labarcade.engine.Game;
import dev.labarcade.games.Games;
import dev.labarcade.play.run.Seeds;
import dev.labarcade.system.web.Fields;
import dev.labarcade.system.web.Http;
import dev.labarcade.system.web.SetupForm;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The page of one class, with its table, and the forms on that page. */
@Controller
@RequestMapping("/teacher/classes/{code}")
class ClassController {

    private final Classrooms classrooms;
    private final Activities activities;
    private final Progress progress;
    private final Games games;
    private final Clock clock;

    ClassController(Classrooms classrooms, Activities activities, Progress progress, Games games, Clock clock) {
        this.classrooms = classrooms;
        this.activities = activities;
        this.progress = progress;
        this.games = games;
        this.clock = clock;
    }

    @GetMapping
    ModelAndView show(Classroom classroom, TableOrder order) {
        return page(classroom, order, UnaryOperator.identity());
    }

    /** What the page asks for every few seconds. */
    @GetMapping(headers = Http.BY_HTMX)
    ModelAndView table(Classroom classroom, TableOrder order) {
        Instant now = clock.instant();
        List<ClassTable.Row> rows = progress.latest(classroom).stream()
                .map(line -> ClassTable.Row.of(line, games, now))
                .toList();
        return new ModelAndView(
                "classroom/table", Map.of("classroom", classroom, "order", order, "table", ClassTable.of(rows, order)));
    }

    private ModelAndView page(Classroom classroom, TableOrder order, UnaryOperator<ActivityForm> fillIn) {
        Optional<Activity> activity = activities.of(classroom);
        return new ModelAndView("classroom/class", table(classroom, order).getModel())
                .addObject("activity", activity.orElse(null))
                .addObject(
                        "forms",
                        games.all().stream()
                                .map(game -> fillIn.apply(ActivityForm.of(game, activity)))
                                .toList());
    }

    /** @param game without one, the class has no activity */
    record Choice(@Nullable String game, @Nullable String seeds) {}

    @PostMapping("/activity")
    ModelAndView setActivity(
            Classroom classroom, TableOrder order, Choice choice, @RequestParam MultiValueMap<String, String> fields) {
        Optional<Game<?>> game = Fields.text(choice.game()).map(games::named);
        if (game.isEmpty()) {
            activities.clear(classroom);
            return backTo(classroom, order);
        }
        SetupForm typed = SetupForm.of(game.get(), fields);
        boolean seedEach =
                Fields.choice("seeds", choice.seeds(), "same", "each").equals("each");
        Optional<String> error = typed.firstError();
        if (error.isPresent()) {
            return Http.badRequest(
                    page(classroom, order, form -> form.with(typed, seedEach)).addObject("notice", error.get()));
        }
        activities.set(classroom, new Activity(typed.setup(Seeds::random), seedEach));
        return backTo(classroom, order);
    }

    @PostMapping("/lock")
    ModelAndView lock(Classroom classroom, TableOrder order, @RequestParam @Nullable String locked) {
        classrooms.setLocked(
                classroom, Fields.choice("locked", locked, "yes", "no").equals("yes"));
        return backTo(classroom, order);
    }

    static ModelAndView backTo(Classroom classroom, TableOrder order) {
        return Http.seeOther(classroom.teacherPath() + order.query());
    }
}
