package dev.labarcade.classroom.student;

import dev.labarcade.play.web.PlayerPanel;
import dev.labarcade.study.assignment.StarterFile;
import dev.labarcade.system.Link;
import dev.labarcade.system.Tokens;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a student sees of their class. The teacher's label for them is not part of it.
 *
 * @param viewer whose page this is
 * @param tasks the open ones first, and of those the last that was set
 */
public record SeatPanel(
        String viewer,
        String seatId,
        String codeVersion,
        String alias,
        String className,
        boolean handIsUp,
        StarterFile language,
        List<Task> tasks)
        implements PlayerPanel {

    static final String TEMPLATE = "classroom/panel";

    /**
     * An activity, for this student.
     *
     * @param details the game, its options and when it is due
     * @param assignmentPath the assignment page that the menu leads to for this activity
     * @param standing their result in a few words; empty if they have none
     * @param writing absent if the game is to be played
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
     * The two ways to have a program checked for an activity.
     *
     * @param command the checker's, with the student's own link
     */
    public record Writing(String command, String pastePath, boolean takesAnyLanguage) {}

    /** Changes whenever the panel does, so that a page can ask whether it is up to date. */
    public String version() {
        return Tokens.hash(toString());
    }

    public List<Task> open() {
        return tasks.stream().filter(Task::isOpen).toList();
    }

    public List<StarterFile> languages() {
        return List.of(StarterFile.values());
    }

    @Override
    public String template() {
        return TEMPLATE;
    }

    @Override
    public Optional<Link> leadInto(String gameId) {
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
