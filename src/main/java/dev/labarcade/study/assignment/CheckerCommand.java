package dev.labarcade.study.assignment;

import dev.labarcade.coursework.Coursework;
import dev.labarcade.engine.Setup;
import dev.labarcade.play.PlayPaths;
import dev.labarcade.system.web.SiteAddress;
import java.util.List;
import java.util.stream.Collectors;

/** The checker's command for a task, as a student would type it. */
public final class CheckerCommand {

    private CheckerCommand() {}

    public static String of(Coursework coursework, Setup task, Starter language, SiteAddress site) {
        return "java -jar " + CheckerDownloads.JAR_NAME + " " + task.gameId() + " " + language.fileName(task.gameId())
                + flags(coursework, task, site);
    }

    /** The options and the wording, each after a space. */
    static String flags(Coursework coursework, Setup task, SiteAddress site) {
        String wording = task.wording().id().isEmpty()
                ? ""
                : " --wording \"" + site.url() + "/learn/" + task.gameId() + "/wording.txt"
                        + PlayPaths.query(List.of(), task.wording()) + "\"";
        return coursework.extras(task).stream().map(option -> " " + option).collect(Collectors.joining()) + wording;
    }
}
