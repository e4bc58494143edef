package dev.labarcade.study.replay;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;

/** Declared as a bean by a feature that knows who players are. */
@FunctionalInterface
public interface RunOwners {

    /** A player's name, the teacher's page about them, and the page of their class to go back to. */
    record Owner(String name, String path, String classPath) {}

    /** Returns the player, if whoever made the request may know them. */
    Optional<Owner> of(String playerId, HttpServletRequest request);
}
