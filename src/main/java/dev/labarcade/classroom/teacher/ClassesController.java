package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.NameValidator;
import dev.labarcade.classroom.activity.ActivityRepository;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.ClassroomRepository;
import dev.labarcade.classroom.staff.StaffMember;
import dev.labarcade.engine.text.BadInputException;
import dev.labarcade.system.Tokens;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpUtils;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.servlet.ModelAndView;

/** Lists a teacher's classes, and creates and deletes classes. */
@Controller
@RequestMapping("/teacher")
class ClassesController {

    private final ClassroomRepository classrooms;
    private final HelpingColleagueRepository helpers;
    private final ActivityRepository activities;
    private final DeletionService deletionService;

    ClassesController(
            ClassroomRepository classrooms,
            HelpingColleagueRepository helpers,
            ActivityRepository activities,
            DeletionService deletionService) {
        this.activities = activities;
        this.classrooms = classrooms;
        this.helpers = helpers;
        this.deletionService = deletionService;
    }

    @GetMapping
    ModelAndView list(StaffMember member) {
        return new ModelAndView(
                "classroom/classes",
                Map.of("classrooms", classrooms.of(member.id()), "member", member, "once", Tokens.fresh()));
    }

    /**
     * The form that creates a class.
     *
     * @param copy the code of an existing class whose activities are copied into the new class, if any
     */
    record NewClass(
            @Nullable String name,
            @Nullable String copy,
            @Nullable String once) {
        String checkedName() {
            String checked = NameValidator.read("name", name);
            if (checked.isEmpty()) {
                throw new BadInputException("A class needs a name, of 1 to 60 characters.");
            }
            return checked;
        }
    }

    @PostMapping("/classes")
    ModelAndView create(NewClass form, StaffMember member) {
        try {
            Optional<Classroom> original = FormFields.text(form.copy())
                    .map(code -> helpers.admit(member, classrooms.named(code)).classroom());
            Classroom created = classrooms
                    .create(form.checkedName(), member.id(), FormFields.token(form.once()))
                    .orElseThrow(() ->
                            new BadInputException("This form was sent before, and its class has been deleted since."
                                    + " Nothing was changed. You can create a new class below."));
            original.ifPresent(old -> activities.copy(old, created));
            return HttpUtils.seeOther(created.teacherPath());
        } catch (BadInputException bad) {
            return HttpUtils.badRequest(
                    list(member).addObject("typed", form.name()).addObject("notice", bad.getMessage()));
        }
    }

    @PostMapping("/classes/{code}/delete")
    ModelAndView delete(@PathVariable String code, StaffMember member) {
        Optional<Classroom> found = classrooms.namedUnlessDeleted(code);
        if (found.isPresent()) {
            deletionService.delete(helpers.admit(member, found.get()).asOwner());
        }
        return HttpUtils.seeOther("/teacher");
    }
}
