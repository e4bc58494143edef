package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.results.ProgressTableOptions;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.ClassroomRepository;
import dev.labarcade.system.web.FormFields;
import dev.labarcade.system.web.HttpUtils;
import dev.labarcade.system.web.SiteAddress;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** Serves the teacher's page for one class, and handles its forms for locking the class and choosing helpers. */
@Controller
@RequestMapping("/teacher/classes/{code}")
class ClassController {

    private final ClassroomRepository classrooms;
    private final HelpingColleagueRepository helpers;
    private final ClassPage page;

    ClassController(ClassroomRepository classrooms, HelpingColleagueRepository helpers, ClassPage page) {
        this.classrooms = classrooms;
        this.helpers = helpers;
        this.page = page;
    }

    @GetMapping
    ModelAndView show(
            ViewableClassroom viewable,
            ProgressTableOptions tableOptions,
            @RequestParam @Nullable String notice,
            SiteAddress site) {
        return page.whole(viewable, tableOptions)
                .addObject("site", site)
                .addObject("notice", ClassPageNotice.textOf(notice));
    }

    /** Returns the parts of the class page that can change. The browser requests these parts every few seconds. */
    @GetMapping(headers = HttpUtils.BY_HTMX)
    ModelAndView table(ViewableClassroom viewable, ProgressTableOptions tableOptions, SiteAddress site) {
        return page.table(viewable, tableOptions).addObject("site", site);
    }

    @PostMapping("/lock")
    ModelAndView lock(Classroom classroom, ProgressTableOptions tableOptions, @RequestParam @Nullable String locked) {
        boolean locks = FormFields.choice("locked", locked, "yes", "no").equals("yes");
        classrooms.setLocked(classroom, locks);
        return (locks ? ClassPageNotice.LOCKED : ClassPageNotice.UNLOCKED).backTo(classroom, tableOptions);
    }

    @PostMapping("/helpers")
    ModelAndView setHelpers(
            Classroom classroom,
            ProgressTableOptions tableOptions,
            @RequestParam MultiValueMap<String, String> fields) {
        List<String> chosen = fields.getOrDefault("helper", List.of());
        Set<String> current = helpers.of(classroom);
        String before = fields.getFirst("before");
        boolean isOutdated =
                before != null && !StringUtils.commaDelimitedListToSet(before).equals(current);
        boolean wasWritten = !isOutdated && helpers.set(classroom, chosen, FormFields.token(fields.getFirst("once")));
        // Nothing is written to the database if the form is out of date or was sent before. Report success anyway if
        // the database already holds exactly the teachers that were chosen in the form.
        boolean isSaved = wasWritten || helpers.of(classroom).equals(Set.copyOf(chosen));
        return (isSaved ? ClassPageNotice.HELPERS : ClassPageNotice.OUTDATED).backTo(classroom, tableOptions);
    }

    static ModelAndView backTo(Classroom classroom, ProgressTableOptions tableOptions) {
        return HttpUtils.seeOther(classroom.teacherPath() + tableOptions.query());
    }
}
