package dev.labarcade.play.web;

import dev.labarcade.play.player.Device;
import dev.labarcade.system.Link;
import dev.labarcade.system.web.SiteAddress;
import java.util.Optional;

/** Room on the menu, the play page and the assignment page for another feature to speak to the player. */
public interface PlayerPanel {

    /** It has the fragments {@code menu(panel)} and {@code header(panel)}. */
    String template();

    /** What the player is set to do with this game, where the menu then leads. */
    Optional<Link> leadInto(String gameId);

    /** Returns the address of this game's assignment as the player's class has it, if the class has this game. */
    Optional<String> assignmentPath(String gameId);

    /** Declared as a bean by the feature that fills the panel. */
    @FunctionalInterface
    interface Source {
        Optional<PlayerPanel> panelFor(Device device, SiteAddress site);
    }
}
