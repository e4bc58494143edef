package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.results.ProgressTableOptions;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.classroom.seat.CodeGuessLimiter;
import dev.labarcade.play.player.Device;
import dev.labarcade.system.web.SiteAddress;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.servlet.ModelAndView;

/** Serves the page for the classroom's projector, which shows the join code and the class's progress. */
@Controller
class ProjectorController {

    private final CodeGuessLimiter guessLimiter;
    private final ClassPage page;

    ProjectorController(CodeGuessLimiter guessLimiter, ClassPage page) {
        this.page = page;
        this.guessLimiter = guessLimiter;
    }

    @GetMapping("/teacher/classes/{code}/projector")
    ModelAndView projector(
            ViewableClassroom viewable, ProgressTableOptions tableOptions, Device device, SiteAddress site) {
        Classroom classroom = viewable.classroom();
        guessLimiter.noteKnownAt(device, classroom);
        String link = site.url() + classroom.joinPath();
        return new ModelAndView(
                        "classroom/projector",
                        page.table(viewable, tableOptions).getModel())
                .addObject("site", site)
                .addObject("link", link)
                .addObject("qr", QrCode.of(link));
    }
}
