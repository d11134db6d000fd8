package dev.moonbrew.lua.api.systems;

import static dev.moonbrew.lua.bind.Type.ANY;
import static dev.moonbrew.lua.bind.Type.BOOLEAN;
import static dev.moonbrew.lua.bind.Type.FUNCTION;
import static dev.moonbrew.lua.bind.Type.STRICT_STRING;
import static dev.moonbrew.lua.bind.Type.TABLE;

import dev.moonbrew.engine.base.GameError;
import dev.moonbrew.engine.component.Component;
import dev.moonbrew.engine.scene.Placement;
import dev.moonbrew.engine.scene.Placers;
import dev.moonbrew.engine.systems.Database;
import dev.moonbrew.engine.systems.Matches;
import dev.moonbrew.engine.world.Entity;
import dev.moonbrew.lua.bind.Call;
import dev.moonbrew.lua.bind.LuaRef;
import dev.moonbrew.lua.bind.UserClass;
import dev.moonbrew.lua.glm.GlmApi;
import dev.moonbrew.lua.script.LuaGame;
import dev.moonbrew.lua.vm.LuaType;
import dev.moonbrew.lua.vm.LuaValue;
import dev.moonbrew.lua.vm.Rows;
import dev.moonbrew.lua.vm.Tables;
import dev.moonbrew.lua.vm.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The global {@code db}. */
final class DatabaseApi {
    private final LuaGame host;
    private final UserClass<DatabaseApi> type;
    private @Nullable Database database;

    private DatabaseApi(LuaGame host) {
        this.host = host;
        type = host.api().userClass("Database", "Entities by UUID, and the data on them.");
    }

    /** Returns the value of {@code db}. */
    static LuaValue declare(LuaGame host, GlmApi glm) {
        DatabaseApi api = new DatabaseApi(host);
        api.declareEntities();
        api.declareData();
        Placers.of(host.game()).listeners.add(api::adopt);
        api.declareDumps(new DumpFormat(host, glm));
        LuaValue db = api.type.wrap(api);
        host.api().globals().field("db", api.type.type(), "What systems are given; other scripts may use it too.", db);
        return db;
    }

    /** Made at first use, so that a game without data pays nothing when its actors come and go. */
    private Database db() {
        if (database == null) {
            database = Database.of(host.game());
        }
        return database;
    }

    private @Nullable Entity entity(Call call) {
        return db().find(call.string(1));
    }

    private void declareEntities() {
        type.method("create")
                .doc("Makes an entity that only holds data.")
                .returns(STRICT_STRING, "Its UUID.")
                .writes()
                .body((self, call) -> call.resultString(db().uuid(db().create())));
        type.method("destroy")
                .doc("Ends an entity, an actor too. One that does not exist is ignored.")
                .param("id", STRICT_STRING)
                .writes()
                .body((self, call) -> {
                    Entity entity = entity(call);
                    if (entity != null) {
                        db().destroy(entity);
                    }
                });
        type.method("exists")
                .doc("Whether the entity is alive.")
                .param("id", ANY.named("string?"))
                .returns(BOOLEAN)
                .body((self, call) -> call.result(entity(call) != null));
        type.method("actor")
                .doc("The entity as an actor.")
                .param("id", STRICT_STRING)
                .returnsOptional(host.actors.type(), "Nil if it has ended or only holds data.")
                .body((self, call) -> {
                    Entity entity = entity(call);
                    call.result(entity == null || entity.dataOnly() ? null : host.actors.handle(entity));
                });
        host.actors
                .actor
                .method("GetUUID")
                .doc("Its id in db.")
                .returns(STRICT_STRING)
                .body((entity, call) -> call.resultString(db().uuid(entity)));
    }

    private void declareData() {
        type.method("set")
                .doc("Puts data on an entity. The table itself is kept, not a copy.")
                .param("id", STRICT_STRING)
                .param("name", STRICT_STRING)
                .param("data", ANY.named("table"))
                .returns(ANY.named("table"), "The data.")
                .writes()
                .body((self, call) -> set(call));
        type.method("get")
                .doc("The entity's data of that name, or else its first component of that type.")
                .param("id", STRICT_STRING)
                .param("name", STRICT_STRING)
                .returnsOptional(ANY, "")
                .body((self, call) -> {
                    Entity entity = entity(call);
                    call.result(entity == null ? null : luaValue(db().get(entity, call.string(2))));
                });
        type.method("remove")
                .doc("Takes data off an entity, if it is there.")
                .param("id", STRICT_STRING)
                .param("name", STRICT_STRING)
                .writes()
                .body((self, call) -> {
                    Entity entity = entity(call);
                    if (entity != null) {
                        db().set(entity, call.string(2), null);
                    }
                });
        type.method("query")
                .doc("For `for id, a, b in db:query(\"A\", \"B\")`: the entities that have all of these, oldest first.")
                .rest("Names of data or of component types.")
                .returns(FUNCTION)
                .body((self, call) -> {
                    Matches matches = db().query(names(call.required(1)));
                    call.result((matches.mirror instanceof Mirror known ? known : new Mirror(matches).fill())
                            .rows.iterator());
                });
    }

    private void declareDumps(DumpFormat format) {
        type.method("dump")
                .doc("All data, as a table that either save API takes.")
                .returns(TABLE)
                .body((self, call) -> call.result(format.write(db().contents())));
        type.method("restore")
                .doc("Replaces all data and data-only entities. A bad dump raises and changes nothing.")
                .param("dump", TABLE)
                .writes()
                .body((self, call) -> db().restore(format.read(call.required(1))));
    }

    private void set(Call call) {
        Entity entity = entity(call);
        String name = call.string(2);
        LuaValue data = call.value(3);
        if (entity == null) {
            throw new GameError("there is no entity " + call.string(1) + " to put " + name + " on");
        }
        if (data == null) {
            throw new GameError(name + " is nil; db:remove takes data off an entity");
        }
        if (!name.startsWith("_")) {
            new DataWalk(name).check(data);
        }
        db().set(entity, name, new LuaRef(data));
        call.result(data);
    }

    /** A map's object has its properties as data under its class's name, unless that is a component type's. */
    private void adopt(Entity entity) {
        Placement placed = Placement.of(entity);
        if (placed == null
                || placed.className.isEmpty()
                || !entity.alive()
                || host.game().types.get(placed.className) != null) {
            return;
        }
        LuaValue data = host.json.linked(placed.properties, id -> {
            Entity other = placed.references.apply(id);
            return other == null ? null : Values.of(db().uuid(other));
        });
        db().set(entity, placed.className, data == null ? null : new LuaRef(data));
    }

    private static List<String> names(LuaValue arguments) {
        List<String> names = new ArrayList<>();
        for (int i = 1; i <= Values.toDouble(Tables.get(arguments, "n")); i++) {
            LuaValue name = Tables.get(arguments, i);
            if (Values.type(name) != LuaType.STRING) {
                throw new GameError(
                        "bad argument #" + i + " to 'query' (string expected, got " + Values.typeName(name) + ")");
            }
            names.add(Values.toText(name));
        }
        return names;
    }

    private @Nullable LuaValue luaValue(@Nullable Object stored) {
        return stored instanceof LuaRef data ? data.value : host.components.handle((Component) stored);
    }

    /** A query's matches as the rows that Lua walks. */
    private final class Mirror implements Matches.Mirror {
        private final Matches matches;
        private final Rows rows;

        Mirror(Matches matches) {
            this.matches = matches;
            rows = Rows.create(matches.width(), matches.size(), new Source(this));
        }

        Mirror fill() {
            for (int row = 0; row < matches.size(); row++) {
                changed(row);
            }
            matches.mirror = this;
            return this;
        }

        @Override
        public Matches.Mirror follow(Matches next) {
            return new Mirror(next);
        }

        @Override
        public void handOn(Matches.Mirror next, int from, int to, int count) {
            rows.copyTo(((Mirror) next).rows, from, to, count);
        }

        @Override
        public void changed(int row) {
            Entity entity = matches.entity(row);
            boolean fits = matches.fits(entity);
            for (int column = 0; column < matches.width(); column++) {
                rows.set(row, column, fits ? luaValue(matches.value(entity, column)) : null);
            }
        }

        @Override
        public void retired() {
            rows.markStale();
        }

        LuaValue uuid(int row) {
            return Values.of(db().uuid(matches.entity(row)));
        }
    }

    private static final class Source implements Rows.Source {
        private final Mirror mirror;

        Source(Mirror mirror) {
            this.mirror = mirror;
        }

        @Override
        public LuaValue key(int row) {
            return mirror.uuid(row);
        }

        @Override
        public void refresh(int row) {
            mirror.changed(row);
        }
    }
}
