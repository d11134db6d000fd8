package dev.moonbrew.web;

/** The entry point of the bundles. */
public final class Engine {
    private Engine() {}

    public static void main(String[] args) {}
}
