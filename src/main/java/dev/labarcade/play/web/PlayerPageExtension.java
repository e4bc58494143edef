package dev.labarcade.play.web;

import dev.labarcade.play.player.Device;
import dev.labarcade.system.Link;
import dev.labarcade.system.web.SiteAddress;
import java.util.Optional;

/** Content that another feature, such as the classroom, adds to the menu, the play page and the assignment page. */
public interface PlayerPageExtension {

    /**
     * Returns the name of the panel's template, which must define the fragments {@code menu(panel)} and {@code
     * header(panel)}.
     */
    String template();

    /** Returns a link to the player's open class activity for the game, if there is such an activity. */
    Optional<Link> activityLink(String gameId);

    /**
     * Returns the path of the game's assignment page, with the game options that the player's teacher has chosen.
     * Returns empty if the player's class has no activity for the game.
     */
    Optional<String> assignmentPath(String gameId);

    /** Supplies the panel for a player. The feature that provides the content declares a bean of this type. */
    @FunctionalInterface
    interface Source {
        Optional<PlayerPageExtension> panelFor(Device device, SiteAddress site);
    }
}
