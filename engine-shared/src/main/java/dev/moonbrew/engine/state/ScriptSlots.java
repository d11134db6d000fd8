package dev.moonbrew.engine.state;

import java.util.List;
import java.util.function.Consumer;

/** Opens a script language's values to tools. No script runs. */
public interface ScriptSlots {
    /** For a game whose language shows nothing. */
    ScriptSlots NONE = new ScriptSlots() {};

    /** The fields of a scripted component. */
    default List<Slot> fieldsOf(Object component) {
        return List.of();
    }

    /** A value that the engine holds for a script. {@code replace} takes another to hold in its place. */
    default Slot slotOf(String name, Object value, Consumer<Object> replace) {
        return Slot.described(name, "");
    }

    /** What belongs to no entity: the game's own globals, modules and systems. */
    default List<Slot> globals() {
        return List.of();
    }
}
