package dev.moonbrew.testkit;

/** One record of a game's log. The level is {@code info}, {@code warning} or {@code error}. */
public record LogLine(String level, String text) {}
