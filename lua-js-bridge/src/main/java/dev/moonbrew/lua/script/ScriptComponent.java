package dev.moonbrew.lua.script;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.component.Message;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.engine.log.LogRecord;
import dev.moonbrew.engine.state.StateNode;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.vm.Key;
import dev.moonbrew.lua.vm.LuaError;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A component that is a Lua table. Its {@code enabled} is a plain field, unless the type has OnActivate or OnDeactivate:
 * then it lives in a table behind the instance, so that each write reaches {@code __newindex}. That table is its {@link #handle}.
 */
public final class ScriptComponent extends Component implements ComponentHandles.Scripted {
    private static final int WATCHES_ACTIVITY = Callback.ACTIVATE.bit | Callback.DEACTIVATE.bit;
    private static final int TYPED = 1 << 29;
    private static final int STOPS_WHILE_PAUSED = 1 << 28;

    /** Its index in the {@link ScriptMirror} that has it, if one does. */
    int updatePlace;

    private final LuaValue table;

    /** The bits of the callbacks that it has, and the two above. */
    private int traits;

    private ScriptComponent(ScriptType type, Entity entity, String key, LuaValue table) {
        super(type, entity, key);
        this.table = table;
    }

    /** The table has the type's defaults, and {@code callbacks} the bits of what the type handles. */
    static ScriptComponent build(ScriptType type, Entity entity, String key, LuaValue table, int callbacks) {
        ScriptComponent component = new ScriptComponent(type, entity, key, table);
        InstanceKeys.KEY.set(component.table, Values.of(key));
        InstanceKeys.ENABLED.set(component.table, Values.of(true));
        InstanceKeys.ACTOR.set(component.table, type.host.actors.handle(entity));
        Tables.setMetatable(component.table, type.metatable);
        component.adopt(callbacks);
        if (component.has(Callback.RESET)) {
            component.callWhileBuilding(Callback.RESET, null);
        }
        return component;
    }

    @Override
    public LuaValue table() {
        return table;
    }

    public InstanceState state() {
        return new InstanceState(scriptType(), table);
    }

    /** After its type table has been changed by a reload: gains the defaults it lacks, and finds its callbacks anew. */
    public void refresh() {
        LuaValue fresh = host().lua().newTable();
        int found = scriptType().applyDefaults(fresh).callbacks;
        GraphCopy copier = new GraphCopy(host(), fresh, table, true);
        Tables.forEach(fresh, (key, value) -> {
            if (Tables.get(table, key) == null) {
                Tables.set(table, key, copier.of(value));
            }
        });
        adopt(found);
        assumeActivation();
    }

    @Override
    public boolean enabled() {
        LuaValue value = InstanceKeys.ENABLED.get(withEnabled());
        return value == null || Values.truthy(value);
    }

    @Override
    public void setEnabled(boolean on) {
        writeEnabled(Values.of(on));
    }

    /** Whether its own table alone says if it is to be updated. */
    boolean plainlyEnabled() {
        return !watchesActivation() && !has(STOPS_WHILE_PAUSED);
    }

    void writeEnabled(@Nullable LuaValue value) {
        InstanceKeys.ENABLED.set(withEnabled(), value);
        updateActivation();
    }

    @Override
    protected void setProperty(String name, Json value) {
        if (name.equals("enabled")) {
            writeEnabled(host().json.toLua(value));
            return;
        }
        Tables.set(table, name, host().json.toLua(value));
        if (has(TYPED) && entity.alive()) {
            state().convert();
        }
    }

    @Override
    public boolean declares(String name) {
        LuaValue value = new Key(name).find(table);
        return value != null && !Values.isFunction(value);
    }

    @Override
    public void setLinked(String name, Json value, Function<String, @Nullable Entity> references) {
        if (value.is(Json.Kind.ARRAY) || value.is(Json.Kind.OBJECT)) {
            Tables.set(
                    table, name, host().json.linked(value, id -> host().actors.handle(references.apply(id))));
        } else {
            setProperty(name, value);
        }
    }

    @Override
    public Json properties() {
        return state().observe().put("enabled", enabled());
    }

    @Override
    public void writeState(StateNode state) {
        state.put("(disabled)", !enabled()).setScripted(this);
    }

    @Override
    public void copyFrom(Component source) {
        LuaValue original = ((ScriptComponent) source).table;
        setEnabled(source.enabled());
        if (has(Callback.COPY)) {
            callWhileBuilding(Callback.COPY, original);
        } else {
            state().copy(original);
        }
    }

    @Override
    protected void onAwake() {
        if (has(TYPED)) {
            state().convert();
        }
        call(Callback.AWAKE);
    }

    @Override
    protected boolean validate() {
        try {
            if (has(Callback.VALIDATE)) {
                host().lua().callMethod(table, Callback.VALIDATE.key);
            } else if (has(TYPED)) {
                state().validate();
            }
            return true;
        } catch (LuaError error) {
            host().log(LogRecord.Level.WARNING, "component", notStarted(error.getMessage()), error);
        } catch (GameError refusal) {
            host().game().log.warn("component", notStarted(refusal.getMessage()));
        }
        return false;
    }

    @Override
    protected void onStart() {
        call(Callback.START);
    }

    @Override
    protected boolean updates() {
        return has(Callback.UPDATE);
    }

    @Override
    protected void updateIfEnabled() {
        update(Callback.UPDATE.key);
    }

    @Override
    protected boolean updatesLate() {
        return has(Callback.LATE_UPDATE);
    }

    @Override
    protected void onLateUpdate() {
        update(Callback.LATE_UPDATE.key);
    }

    @Override
    public void onWallUpdate() {
        update(InstanceKeys.WALL_UPDATE);
    }

    @Override
    protected boolean watchesActivation() {
        return handle != null;
    }

    @Override
    protected void onActivation(boolean on) {
        call(on ? Callback.ACTIVATE : Callback.DEACTIVATE);
    }

    @Override
    protected void onRename() {
        InstanceKeys.KEY.set(table, Values.of(key()));
    }

    @Override
    protected void onDestroy() {
        call(Callback.DESTROY);
        if (has(TYPED)) {
            Tables.forEach(table, (key, value) -> Tables.set(table, key, null));
            Tables.setMetatable(table, host().types.metatableOfTheDestroyed());
        }
    }

    @Override
    public boolean handles(Message.Name name) {
        Callback callback = Callback.of(name);
        if (callback != null) {
            return has(callback);
        }
        return name == Message.Name.ANIMATION_EVENT || Values.isFunction(new Key(name.handler).find(table));
    }

    @Override
    public Json receive(Message message) {
        Json[] result = {Json.NULL};
        boolean forAgent = message.name == Message.Name.AGENT_OBSERVE || message.name == Message.Name.AGENT_COMMAND;
        try {
            host().guarded(() -> {
                Callback callback = Callback.of(message.name);
                LuaValue value = host().lua()
                        .callMethod(
                                table,
                                callback != null ? callback.key : new Key(message.name.handler),
                                argument(message, 0),
                                argument(message, 1));
                result[0] = forAgent ? host().json.bounded(value) : Json.NULL;
            });
        } catch (LuaError error) {
            if (forAgent) {
                throw new GameError(entity.name + " : " + error.getMessage());
            }
            host().report(entity.name, error);
        }
        return result[0];
    }

    private @Nullable LuaValue argument(Message message, int index) {
        for (int i = 0; index == 0 && i < host().messageWriters.size(); i++) {
            LuaValue own = host().messageWriters.get(i).argumentOf(message);
            if (own != null) {
                return own;
            }
        }
        return index < message.arguments.size() ? host().json.toLua(message.arguments.get(index)) : null;
    }

    private void update(Key method) {
        try {
            if ((!watchesActivation() || enabled())
                    && !(has(STOPS_WHILE_PAUSED) && host().game().held())) {
                host().lua().callUnlessFalse(table, method, InstanceKeys.ENABLED, host().deltaTime());
            }
        } catch (LuaError error) {
            host().report(entity.name, error);
        }
    }

    private void adopt(int found) {
        traits = found
                | (scriptType().stopsWhilePaused() ? STOPS_WHILE_PAUSED : 0)
                | (scriptType().typedProperties() != null ? TYPED : 0);
        if (has(WATCHES_ACTIVITY) && !watchesActivation()) {
            LuaValue behind = host().lua().newTable();
            handle = LuaRef.pack(behind);
            InstanceKeys.ENABLED.set(behind, InstanceKeys.ENABLED.get(table));
            InstanceKeys.ENABLED.set(table, null);
            Tables.setMetatable(behind, scriptType().metatable);
            Tables.setMetatable(table, host().types.watchingMetatable(this, behind));
        }
    }

    private LuaValue withEnabled() {
        return handle == null ? table : LuaRef.unpack(handle);
    }

    private void call(Callback callback) {
        if (has(callback)) {
            boolean finished = host().callback(entity.name, () -> host().lua().callMethod(table, callback.key));
            if (!finished && (callback == Callback.AWAKE || callback == Callback.START)) {
                host().game().noteUnfinished(type.name + ":" + callback.method);
            }
        }
    }

    /** Until it is on its entity, nothing else leads from the table back to this object. */
    private void callWhileBuilding(Callback callback, @Nullable LuaValue argument) {
        host().types.building.add(this);
        try {
            host().callback(entity.name, () -> host().lua().callMethod(table, callback.key, argument));
        } finally {
            host().types.building.remove(this);
        }
    }

    private boolean has(Callback callback) {
        return has(callback.bit);
    }

    private boolean has(int anyOf) {
        return (traits & anyOf) != 0;
    }

    private LuaGame host() {
        return scriptType().host;
    }

    private ScriptType scriptType() {
        return (ScriptType) type;
    }

    private String notStarted(String reason) {
        return entity.name + " : " + type.name + " was disabled and did not start: " + reason;
    }
}
