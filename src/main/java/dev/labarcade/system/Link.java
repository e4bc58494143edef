package dev.labarcade.system;

/**
 * A link to show on a page.
 *
 * @param path the target of the link, as a path from the root of the site
 */
public record Link(String label, String path) {}
