package dev.labarcade.study.replay;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;

/** Tells the replay page which student a run belongs to. The classroom feature declares a bean of this type. */
@FunctionalInterface
public interface RunOwnerLookup {

    /**
     * The student who owns a run.
     *
     * @param path the path of the teacher's page about the student
     * @param classPath the path of the teacher's page for the student's class
     */
    record Owner(String name, String path, String classPath) {}

    /** Returns the details of a player, or empty if the person making the request is not allowed to see them. */
    Optional<Owner> of(String playerId, HttpServletRequest request);
}
