package dev.labarcade.check.grade;

/**
 * Who handed something in.
 *
 * @param id their number on the learning platform, or empty
 */
public record Student(String name, String id) {}
