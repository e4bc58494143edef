package dev.labarcade.checker.grade.platforms;

/**
 * Who handed something in: a person, or a group.
 *
 * @param id their number on the learning platform, or empty
 */
public record Submitter(String name, String id) {
    /** What tells them from all others. */
    public String key() {
        return id.isEmpty() ? name : id;
    }
}
