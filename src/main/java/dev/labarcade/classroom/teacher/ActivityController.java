package dev.labarcade.classroom.teacher;

import dev.labarcade.check.judge.Judge;
import dev.labarcade.classroom.results.TableOrder;
import dev.labarcade.classroom.seat.Activities;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.text.BadInput;
import dev.labarcade.engine.text.TextFiles;
import dev.labarcade.engine.text.Wording;
import dev.labarcade.games.Games;
import dev.labarcade.play.setup.SetupForm;
import dev.labarcade.play.setup.Wordings;
import dev.labarcade.system.web.Fields;
import dev.labarcade.system.web.Http;
import java.io.IOException;
import java.time.Clock;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.ModelAndView;

/** Sets a class's activity. A new wording is first shown at work. */
@Controller
class ActivityController {

    private final Activities activities;
    private final Wordings wordings;
    private final ClassPage page;
    private final Games games;
    private final Clock clock;

    ActivityController(Activities activities, Wordings wordings, ClassPage page, Games games, Clock clock) {
        this.activities = activities;
        this.wordings = wordings;
        this.page = page;
        this.games = games;
        this.clock = clock;
    }

    /**
     * The form's fields beside the seed and the options.
     *
     * @param game without one, the class has no activity
     * @param messages a wording's text, which a file takes the place of
     * @param seen the id of the wording whose example runs the teacher has had
     */
    record Choice(
            @Nullable String game,
            @Nullable String seeds,
            @Nullable String kind,
            @Nullable String instructions,
            @Nullable String messages,
            @Nullable String seen) {}

    /** One example run in a wording that is not set yet. */
    public record Sample(String shows, String transcript) {}

    @PostMapping("/teacher/classes/{code}/activity")
    ModelAndView set(
            Classroom classroom,
            TableOrder order,
            Choice choice,
            @RequestParam @Nullable MultipartFile file,
            @RequestParam MultiValueMap<String, String> fields)
            throws IOException {
        Optional<Coursework> coursework = Fields.text(choice.game()).map(games::courseworkOf);
        if (coursework.isEmpty()) {
            activities.clear(classroom);
            return ClassController.backTo(classroom, order);
        }
        ActivityForm typed = new ActivityForm(
                SetupForm.of(coursework.get().game(), fields, wordings),
                Fields.choice("seeds", choice.seeds(), "same", "each").equals("each"),
                Fields.choice("kind", choice.kind(), "play", "write").equals("write"),
                Fields.text(choice.instructions()).orElse("").replaceAll("\r\n?", "\n"),
                file == null || file.isEmpty()
                        ? Objects.toString(choice.messages(), "")
                        : TextFiles.decodeAnyway(file.getBytes()),
                false);
        try {
            if (file != null
                    && file.isEmpty()
                    && !Objects.toString(file.getOriginalFilename(), "").isEmpty()) {
                throw new BadInput("The file with the wording is empty. Save it again, and choose it once more.");
            }
            ModelAndView answer =
                    setOrShow(classroom, order, coursework.get(), typed.checked(coursework.get()), choice);
            return answer.getModel().containsKey("samples")
                    ? answer.addObject("mayBeGarbled", file != null && TextFiles.isTakenForWindows1252(file.getBytes()))
                    : answer;
        } catch (BadInput bad) {
            return Http.badRequest(again(classroom, order, typed).addObject("notice", bad.getMessage()));
        }
    }

    private ModelAndView setOrShow(
            Classroom classroom, TableOrder order, Coursework coursework, ActivityForm form, Choice choice) {
        Wording wording = form.setup().wording();
        if (form.wording().isBlank() || wording.id().isEmpty() || wording.id().equals(choice.seen())) {
            activities.set(classroom, form.activity(coursework, clock.instant()));
            return ClassController.backTo(classroom, order);
        }
        Judge judge = new Judge(coursework, form.setup().taskOf(coursework));
        return again(classroom, order, form)
                .addObject(
                        "unseenRules",
                        judge.allRules().stream()
                                .filter(rule -> !judge.rules().contains(rule))
                                .toList())
                .addObject(
                        "samples",
                        coursework.examples().stream()
                                .map(example -> new Sample(
                                        example.shows(),
                                        example.run(coursework.game(), wording).transcript(true)))
                                .toList());
    }

    private ModelAndView again(Classroom classroom, TableOrder order, ActivityForm form) {
        return page.whole(new WatchedClass(classroom, true), order).addObject("typed", form);
    }
}
