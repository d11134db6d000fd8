package dev.moonbrew.web;

import dev.moonbrew.engine.Feature;
import dev.moonbrew.engine.Game;
import dev.moonbrew.engine.Platform;
import dev.moonbrew.engine.boxes.BoxesFeature;
import dev.moonbrew.engine.files.GameFiles;
import dev.moonbrew.engine.format.FeatureName;
import dev.moonbrew.engine.kinds.KindsFeature;
import dev.moonbrew.engine.light.LightFeature;
import dev.moonbrew.engine.log.Log;
import dev.moonbrew.engine.looper.LooperFeature;
import dev.moonbrew.engine.mesh.MeshFeature;
import dev.moonbrew.engine.particle.ParticleFeature;
import dev.moonbrew.engine.physics.PhysicsFeature;
import dev.moonbrew.engine.session.GameFactory;
import dev.moonbrew.engine.sprite.AnimationFeature;
import dev.moonbrew.engine.sprite.SpriteFeature;
import dev.moonbrew.engine.systems.SystemsFeature;
import dev.moonbrew.engine.tilemap.TilemapFeature;
import dev.moonbrew.engine.time.TimeFeature;
import dev.moonbrew.engine.ui.UiFeature;
import dev.moonbrew.lua.api.asset.AssetApi;
import dev.moonbrew.lua.api.audio.AudioApi;
import dev.moonbrew.lua.api.core.ActorApi;
import dev.moonbrew.lua.api.core.ApplicationApi;
import dev.moonbrew.lua.api.core.ComponentApi;
import dev.moonbrew.lua.api.core.EventApi;
import dev.moonbrew.lua.api.core.JsonApi;
import dev.moonbrew.lua.api.core.TransformApi;
import dev.moonbrew.lua.api.draw.CameraApi;
import dev.moonbrew.lua.api.draw.ImageApi;
import dev.moonbrew.lua.api.draw.ScreenApi;
import dev.moonbrew.lua.api.draw.ShapeApi;
import dev.moonbrew.lua.api.draw.TextApi;
import dev.moonbrew.lua.api.input.InputApi;
import dev.moonbrew.lua.api.kinds.LuaKinds;
import dev.moonbrew.lua.api.light.LightApi;
import dev.moonbrew.lua.api.looper.LooperApi;
import dev.moonbrew.lua.api.mesh.MeshApi;
import dev.moonbrew.lua.api.particle.ParticleApi;
import dev.moonbrew.lua.api.physics.PhysicsApi;
import dev.moonbrew.lua.api.save.SaveApi;
import dev.moonbrew.lua.api.scene.SceneApi;
import dev.moonbrew.lua.api.sprite.SpriteApi;
import dev.moonbrew.lua.api.systems.SystemsApi;
import dev.moonbrew.lua.api.tilemap.TilemapApi;
import dev.moonbrew.lua.api.time.TaskApi;
import dev.moonbrew.lua.api.ui.UiApi;
import dev.moonbrew.lua.script.LeftOutNames;
import dev.moonbrew.lua.script.LuaFeature;
import dev.moonbrew.lua.script.LuaGame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The one list of what a page's engine is made of. What a feature's line leads to is linked only through that line. */
final class Edition {
    private final List<Feature> features = new ArrayList<>();

    /** The core's and the services', and then each feature's. */
    private final List<LuaFeature> bindings = new ArrayList<>(List.of(
            ActorApi::declare,
            ComponentApi::declare,
            TransformApi::declare,
            ApplicationApi::declare,
            SceneApi::declare,
            InputApi::declare,
            EventApi::declare,
            JsonApi::declare,
            SaveApi::declare));

    private final Set<FeatureName> present = new HashSet<>();

    Edition() {
        // The bundler makes a smaller edition by emptying some of these lambdas: see src/build/teavm/editions.mjs.
        Map<FeatureName, Runnable> lines = new LinkedHashMap<>();
        lines.put(FeatureName.LIBRARIES, () -> present.add(FeatureName.LIBRARIES));
        lines.put(FeatureName.IMAGE, () -> bind(FeatureName.IMAGE, ImageApi::declare));
        lines.put(FeatureName.CAMERA, () -> bind(FeatureName.CAMERA, CameraApi::declare));
        lines.put(FeatureName.SHAPES, () -> bind(FeatureName.SHAPES, ShapeApi::declare));
        lines.put(FeatureName.EFFECTS, () -> bind(FeatureName.EFFECTS, ScreenApi::declare));
        lines.put(FeatureName.AUDIO, () -> bind(FeatureName.AUDIO, AudioApi::declare));
        lines.put(FeatureName.SHEETS, () -> present.add(FeatureName.SHEETS));
        lines.put(FeatureName.SPRITE, () -> add(new SpriteFeature(), SpriteApi::declare));
        lines.put(FeatureName.ANIMATION, () -> add(new AnimationFeature(), SpriteApi::declareAnimation));
        lines.put(FeatureName.PHYSICS, () -> add(new PhysicsFeature(), PhysicsApi::declare));
        lines.put(FeatureName.PARTICLE, () -> add(new ParticleFeature(), ParticleApi::declare));
        lines.put(FeatureName.TILEMAP, () -> add(new TilemapFeature(), TilemapApi::declare));
        lines.put(FeatureName.LOOPER, () -> add(new LooperFeature(), LooperApi::declare));
        lines.put(FeatureName.TIME, () -> add(new TimeFeature(), TaskApi::declare));
        lines.put(FeatureName.LIGHT, () -> add(new LightFeature(), LightApi::declare));
        lines.put(FeatureName.UI, () -> add(new UiFeature(), UiApi::declare));
        lines.put(FeatureName.SYSTEMS, () -> add(new SystemsFeature(), SystemsApi::declare));
        lines.put(FeatureName.MESH, () -> add(new MeshFeature(), MeshApi::declare));
        // Scripts reach boxes through kinds.
        lines.put(FeatureName.BOXES, () -> features.add(new BoxesFeature()));
        lines.put(FeatureName.KINDS, () -> add(new KindsFeature(), LuaKinds::declare));
        lines.forEach((name, line) -> {
            int before = features.size();
            line.run();
            if (features.size() == before && !has(name))
                add(
                        name::leaveOut,
                        host -> LeftOutNames.declare(
                                host, name.globals, name.actorMethods, name.stringFunctions(), name::lack));
            // These keep their places in the API reference.
            if (name == FeatureName.IMAGE) bindings.add(TextApi::declare);
            if (name == FeatureName.SHEETS) bindings.add(AssetApi::declare);
        });
    }

    /** Whether it has a feature that is part of a service, and so has no {@link Feature}. */
    boolean has(FeatureName name) {
        return present.contains(name);
    }

    GameFactory games() {
        return new GameFactory(features);
    }

    /** Declares the API for a game that has not started. */
    LuaGame join(Game game, boolean interpret) {
        return new LuaGame(game, interpret, bindings);
    }

    /** A game of no files, for its API and its parser. */
    LuaGame blank() {
        return join(games().newGame(new GameFiles(), 0, new Platform() {}, new Log()), true);
    }

    private void bind(FeatureName name, LuaFeature binding) {
        present.add(name);
        bindings.add(binding);
    }

    private void add(Feature feature, LuaFeature binding) {
        features.add(feature);
        bindings.add(binding);
    }
}
