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
 * The data for the panel that shows a student their class and its activities. The teacher's private label for the
 * student is never included.
 *
 * @param viewer a token that changes whenever someone signs in or out on this browser. The server uses it to detect a
 *     page that was loaded for the previous user.
 * @param codeVersion a value that changes when the student's return code is replaced. Open pages refresh whenever the
 *     panel's data changes, so this value stops them from showing an outdated return code.
 * @param tasks one {@link Task} for each class activity. Open activities come before closed ones, and each group is
 *     sorted newest first.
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
     * One class activity in a student's list. An activity asks the student either to play a game or to program it.
     *
     * @param details the game, its options and the due time
     * @param assignmentPath the page that explains how to program the game
     * @param standing the student's result in a few words, or empty if they have no result
     * @param writing how the student can have their program checked, or null if the activity is only to play the game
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
