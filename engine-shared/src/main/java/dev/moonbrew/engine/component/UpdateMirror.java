package dev.moonbrew.engine.component;

/**
 * The script host's own copy of a list of components, index for index. With tens of thousands in a list, fetching each
 * component only to find its script's object is a large part of the update pass.
 */
public interface UpdateMirror {
    /** Makes the list this long; new places are empty. */
    void resize(int size);

    /** Puts a component in its place. Returns false, leaving the place empty, if it is not due or is none of the host's. */
    boolean put(int index, Component component, boolean due);

    /** The index at which it was last put, here or in another mirror; -1 if it is none of the host's. */
    int placeOf(Component component);

    /**
     * Updates the enabled components from {@code from}, up to {@code to}, an empty place or one that only the component
     * can judge. {@code list} is the original.
     *
     * @return the first index that it has not dealt with
     */
    int update(ComponentList<Component> list, int from, int to);
}
