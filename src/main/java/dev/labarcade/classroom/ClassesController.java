package dev.labarcade.classroom;

import dev.labarcade.engine.BadInput;
import dev.labarcade.engine.Game;
import dev.labarcade.engine.Games;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.Runs;
import dev.labarcade.play.Seeds;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.Fields;
import dev.labarcade.system.web.Http;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** The teacher's list of classes, and what the teacher can change about one. */
@Controller
@RequestMapping("/teacher")
class ClassesController {

    private final Classrooms classrooms;
    private final Activities activities;
    private final Progress progress;
    private final Runs runs;
    private final Games games;

    ClassesController(Classrooms classrooms, Activities activities, Progress progress, Runs runs, Games games) {
        this.classrooms = classrooms;
        this.activities = activities;
        this.progress = progress;
        this.runs = runs;
        this.games = games;
    }

    @GetMapping
    ModelAndView list() {
        return new ModelAndView("classroom/classes", "classrooms", classrooms.newestFirst())
                .addObject("once", Tokens.fresh());
    }

    @PostMapping("/classes")
    ModelAndView create(HttpServletRequest request) {
        String name = Names.read(Fields.of(request), "name");
        if (name.isEmpty()) {
            throw new BadInput("A class needs a name, of 1 to 60 characters.");
        }
        return Http.seeOther(
                classrooms.create(name, Fields.of(request).token("once")).teacherPath());
    }

    /** Without a game, the class has no activity. */
    @PostMapping("/classes/{code}/activity")
    ModelAndView setActivity(@PathVariable String code, HttpServletRequest request) {
        Classroom classroom = classrooms.named(code);
        Fields fields = Fields.of(request);
        Optional<Game<?>> game = fields.one("game").map(games::named);
        if (game.isPresent()) {
            Setup setup = fields.setup(game.get(), Seeds::random);
            activities.set(
                    classroom,
                    new Activity(setup, fields.choice("seeds", "same", "each").equals("each")));
        } else {
            activities.clear(classroom);
        }
        return Http.seeOther(
                classroom.teacherPath() + TableOrder.of(Fields.of(request)).query());
    }

    @PostMapping("/classes/{code}/lock")
    ModelAndView lock(@PathVariable String code, HttpServletRequest request) {
        Classroom classroom = classrooms.named(code);
        classrooms.setLocked(
                classroom, Fields.of(request).choice("locked", "yes", "no").equals("yes"));
        return Http.seeOther(
                classroom.teacherPath() + TableOrder.of(Fields.of(request)).query());
    }

    /** The runs go first, a few at a time, so that other classes can play on meanwhile. */
    @PostMapping("/classes/{code}/delete")
    ModelAndView delete(@PathVariable String code) {
        classrooms.namedUnlessDeleted(code).ifPresent(classroom -> {
            runs.delete(Progress.runsIn(progress.all(classroom)));
            classrooms.delete(classroom);
        });
        return Http.seeOther("/teacher");
    }
}
