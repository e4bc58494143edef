package dev.labarcade.play.web;

import dev.labarcade.play.player.Device;
import dev.labarcade.system.web.SiteAddress;
import java.util.Optional;

/**
 * Room on the menu, the play page and the assignment page for another feature to speak to the player.
 *
 * @param template has the fragments {@code menu(model)} and {@code header(model)}
 */
public record Panel(String template, Object model) {

    /** Declared as a bean by the feature that fills the panel. */
    @FunctionalInterface
    public interface Source {
        Optional<Panel> panelFor(Device device, SiteAddress site);
    }
}
