package dev.labarcade.system;

/**
 * A link that a page offers.
 *
 * @param path from the root of the site
 */
public record Link(String label, String path) {}
