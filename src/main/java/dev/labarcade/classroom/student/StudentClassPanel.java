package dev.labarcade.classroom.student;

import dev.labarcade.play.web.PlayerPageExtension;
import dev.labarcade.study.assignment.StarterLanguage;
import dev.labarcade.system.Link;
import dev.labarcade.system.Tokens;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a student's pages show about their class. The teacher's private label for the student is never included.
 *
 * @param viewer a token that identifies the person who is using the browser
 * @param codeVersion a value that changes when the student gets a new return code (the code for rejoining the class).
 *     It is included in {@link #version}, so a new code makes the student's open pages refresh.
 * @param tasks the open activities and then the closed activities, newest first
 */
public record StudentClassPanel(
        String viewer,
        String seatId,
        String codeVersion,
        String alias,
        String className,
        boolean handIsUp,
        StarterLanguage language,
        List<Task> tasks)
        implements PlayerPageExtension {

    static final String TEMPLATE = "classroom/panel";

    /**
     * One activity as the panel shows it to this student.
     *
     * @param details the game, its options and the due time
     * @param assignmentPath the page that describes how to program the activity's game; the main menu links to this
     *     page
     * @param standing the student's result in a few words, or empty if they have no result
     * @param writing how to have a program checked, or null if the activity is to play the game
     */
    public record Task(
            String gameId,
            String title,
            String details,
            String path,
            String assignmentPath,
            String instructions,
            boolean isOpen,
            String standing,
            boolean isDone,
            @Nullable Writing writing) {}

    /**
     * The two ways to have a program checked for an activity: running the checker, or pasting the program's output.
     *
     * @param command the command line that runs the checker. It includes the student's personal URL for sending
     *     results.
     */
    public record Writing(String command, String pastePath, boolean takesAnyLanguage) {}

    /**
     * Returns a hash of the panel's content. A page sends the hash back when it polls, so that the server can tell
     * whether the page is up to date.
     */
    public String version() {
        return Tokens.hash(toString());
    }

    public List<Task> open() {
        return tasks.stream().filter(Task::isOpen).toList();
    }

    public List<StarterLanguage> languages() {
        return List.of(StarterLanguage.values());
    }

    @Override
    public String template() {
        return TEMPLATE;
    }

    @Override
    public Optional<Link> activityLink(String gameId) {
        return open().stream()
                .filter(task -> task.gameId().equals(gameId))
                .min(Comparator.comparing(Task::isDone))
                .map(task -> new Link(task.title(), task.path()));
    }

    @Override
    public Optional<String> assignmentPath(String gameId) {
        return tasks.stream()
                .filter(task -> task.gameId().equals(gameId))
                .min(Comparator.comparing((Task task) -> !task.isOpen()).thenComparing(task -> task.writing() == null))
                .map(Task::assignmentPath);
    }
}
