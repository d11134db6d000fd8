package dev.moonbrew.engine;

import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.ComponentType;
import dev.moonbrew.engine.component.Message;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.world.Entity;
import java.util.ArrayList;
import java.util.List;

/** A scripted component's stand-in, which notes each callback as {@code actor.key callback}. */
public final class Spy extends Component {
    public final List<Message> messages = new ArrayList<>();

    private final Bench bench;
    private final Json fields = Json.object();

    private Spy(ComponentType type, Entity entity, String key, Bench bench) {
        super(type, entity, key);
        this.bench = bench;
    }

    static ComponentType type(Bench bench) {
        return new ComponentType("Spy") {
            @Override
            public Component create(Entity entity, String key) {
                return new Spy(this, entity, key, bench);
            }

            @Override
            public boolean builtIn() {
                return false;
            }
        };
    }

    @Override
    protected void setProperty(String name, Json value) {
        if (name.equals("enabled")) {
            setEnabled(value.asBoolean());
        } else {
            fields.put(name, value);
        }
    }

    @Override
    public Json properties() {
        return fields;
    }

    @Override
    protected void onAwake() {
        note("awake");
    }

    @Override
    protected void onStart() {
        note("start");
    }

    @Override
    protected boolean updates() {
        return true;
    }

    @Override
    protected void onUpdate() {
        note("update");
    }

    @Override
    protected boolean updatesLate() {
        return fields.has("late");
    }

    @Override
    protected void onLateUpdate() {
        note("late");
    }

    @Override
    public void setEnabled(boolean on) {
        super.setEnabled(on);
        updateActivation();
    }

    @Override
    protected boolean watchesActivation() {
        return fields.has("watches");
    }

    @Override
    protected void onActivation(boolean on) {
        note(on ? "activate" : "deactivate");
    }

    @Override
    protected boolean validate() {
        return !fields.has("invalid");
    }

    @Override
    protected void onDestroy() {
        note("destroy");
    }

    @Override
    public boolean handles(Message.Name name) {
        return true;
    }

    @Override
    public Json receive(Message message) {
        messages.add(message);
        note(message.name.handler);
        return Json.NULL;
    }

    private void note(String callback) {
        String call = entity.name + "." + key() + " " + callback;
        bench.calls.add(call);
        bench.hooks
                .getOrDefault(call, bench.hooks.getOrDefault(callback, spy -> {}))
                .accept(this);
    }
}
