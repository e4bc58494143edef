package dev.labarcade.checker.grade.platforms;

/**
 * The student or group that handed in a submission.
 *
 * @param id the submitter's id on the learning platform, or an empty string if the download gives none
 */
public record Submitter(String name, String id) {
    /** Returns the string that identifies this submitter: the id if there is one, and otherwise the name. */
    public String key() {
        return id.isEmpty() ? name : id;
    }

    /**
     * Returns whether the submitter has an id that differs from their name. On Blackboard this is always false, because
     * the username serves as both the name and the id.
     */
    public boolean hasSeparateId() {
        return !id.isEmpty() && !id.equals(name);
    }
}
