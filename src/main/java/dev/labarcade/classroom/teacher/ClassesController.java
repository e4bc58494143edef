package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.results.Progress;
import dev.labarcade.classroom.seat.Classrooms;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.play.run.Heads;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.Fields;
import dev.labarcade.system.web.Http;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** The teacher's list of classes, and making and deleting one. */
@Controller
@RequestMapping("/teacher")
class ClassesController {

    private final Classrooms classrooms;
    private final Progress progress;
    private final Heads heads;

    ClassesController(Classrooms classrooms, Progress progress, Heads heads) {
        this.classrooms = classrooms;
        this.progress = progress;
        this.heads = heads;
    }

    @GetMapping
    ModelAndView list() {
        return new ModelAndView(
                "classroom/classes", Map.of("classrooms", classrooms.newestFirst(), "once", Tokens.fresh()));
    }

    record NewClass(@Nullable String name, @Nullable String once) {

        String checkedName() {
            String checked = Names.read("name", name);
            if (checked.isEmpty()) {
                throw new BadInput("A class needs a name, of 1 to 60 characters.");
            }
            return checked;
        }
    }

    @PostMapping("/classes")
    ModelAndView create(NewClass form) {
        try {
            return Http.seeOther(classrooms
                    .create(form.checkedName(), Fields.token(form.once()))
                    .teacherPath());
        } catch (BadInput bad) {
            return Http.badRequest(list().addObject("typed", form.name()).addObject("notice", bad.getMessage()));
        }
    }

    /** The runs go first, a few at a time, so that other classes can play on meanwhile. */
    @PostMapping("/classes/{code}/delete")
    ModelAndView delete(@PathVariable String code) {
        classrooms.namedUnlessDeleted(code).ifPresent(classroom -> {
            heads.delete(Progress.runsIn(progress.all(classroom)));
            classrooms.delete(classroom);
        });
        return Http.seeOther("/teacher");
    }
}
