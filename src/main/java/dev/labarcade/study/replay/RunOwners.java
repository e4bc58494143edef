package dev.labarcade.study.replay;

import dev.labarcade.system.Link;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;

/** Declared as a bean by a feature that knows who players are. */
@FunctionalInterface
public interface RunOwners {

    /** The player's name and page, if whoever made the request may know them. */
    Optional<Link> of(String playerId, HttpServletRequest request);
}
