package dev.labarcade.classroom.teacher;

import dev.labarcade.classroom.results.ProgressTableOptions;
import dev.labarcade.classroom.seat.Classroom;
import dev.labarcade.system.web.HttpUtils;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.web.servlet.ModelAndView;

/**
 * A message on the class page that tells the teacher what a submitted form has done. The redirect to the class page
 * selects the message by name, as in {@code ?notice=saved}.
 */
enum ClassPageNotice {
    SET("The activity is set, and the students see it now."),
    SAVED("The activity is saved."),
    CLOSED("The activity is closed. Its results stay."),
    OPENED("The activity is open."),
    DELETED("The activity and its results are deleted."),
    LOCKED("You have locked the class."),
    UNLOCKED("You have unlocked the class, so new students can join."),
    REMOVED("The student is removed, with all their runs and results."),
    HELPERS("The helpers are saved."),
    OUTDATED("That form was out of date, so nothing was changed.");

    private final String text;

    ClassPageNotice(String text) {
        this.text = text;
    }

    /** Returns the text of the notice with the given name, or null if no notice has that name. */
    static @Nullable String textOf(@Nullable String name) {
        for (ClassPageNotice notice : values()) {
            if (notice.name().equalsIgnoreCase(name)) {
                return notice.text;
            }
        }
        return null;
    }

    ModelAndView backTo(Classroom classroom, ProgressTableOptions tableOptions) {
        return HttpUtils.seeOther(
                classroom.teacherPath() + tableOptions.queryWith("notice=" + name().toLowerCase(Locale.ROOT)));
    }
}
