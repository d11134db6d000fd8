package dev.moonbrew.e2e.bench;

import com.microsoft.playwright.Page;
import dev.moonbrew.engine.json.Json;
import dev.moonbrew.host.GameFolder;
import dev.moonbrew.testkit.GameDriver;
import dev.moonbrew.testkit.StartOptions;

/**
 * The same boxes in Moonbrew and in planck, for 300 steps of 8 and 3 iterations. Both count contacts in callbacks, keep
 * every box awake and read each pose after each step. They take turns, so that both meet the machine at one speed.
 */
final class Piles {
    private static final int TURNS = 15;
    private static final int STEPS_A_TURN = 20;

    private static final String BOX = """
            Box, CONTACTS = {}, 0
            function Box:OnStart() self.body = self.actor:GetComponent("Rigidbody") end
            function Box:OnUpdate() self.body:AddTorque(0) end
            function Box:OnCollisionEnter(collision) if collision.other then CONTACTS = CONTACTS + 1 end end
            function Box:OnCollisionExit() CONTACTS = CONTACTS - 1 end""";

    private static final String ON_PLANCK = """
            (json) => {
              const world = new planck.World({ x: 0, y: 9.8 }), boxes = [];
              let contacts = 0;
              world.on("begin-contact", () => (contacts += 2));
              world.on("end-contact", () => (contacts -= 2));
              for (const { components: { body: b } } of JSON.parse(json).actors) {
                const body = world.createBody({ type: b.body_type, position: { x: b.x, y: b.y }, angularDamping: 0.3 });
                body.createFixture(new planck.Box(b.width / 2, b.height / 2), { density: 1, friction: b.friction });
                if (b.body_type === "dynamic") boxes.push({ body, x: 0, y: 0, angle: 0 });
              }
              window.advance = (steps) => {
                const start = performance.now();
                for (let i = 0; i < steps; i++) {
                  for (const box of boxes) box.body.applyTorque(0, true);
                  world.step(1 / 60, 8, 3);
                  for (const box of boxes) {
                    ({ x: box.x, y: box.y } = box.body.getPosition());
                    box.angle = box.body.getAngle();
                  }
                }
                return performance.now() - start;
              };
            }""";

    private Piles() {}

    static void measure(Bench bench) {
        try (Page page = bench.browser.playwright().newPage()) {
            page.addScriptTag(new Page.AddScriptTagOptions().setPath(Bench.PEERS.resolve("planck/dist/planck.min.js")));
            compare(bench, page, "A 500-box pile, with Lua contact callbacks", pile());
            compare(bench, page, "A 20-row pyramid, with Lua contact callbacks", pyramid());
        }
    }

    static String pile() {
        Json actors = Json.array()
                .add(body("static", 0, 0.5, 40, 1))
                .add(body("static", -13, -25, 1, 50))
                .add(body("static", 13, -25, 1, 50));
        for (int i = 0; i < 500; i++) {
            actors.add(body("dynamic", i % 20 * 1.2 - 11.6 + i / 20 % 2 * 0.4, -0.6 - i / 20 * 1.2, 1, 1));
        }
        return Json.object().put("actors", actors).toString();
    }

    static String pyramid() {
        Json actors = Json.array().add(body("static", 0, 0.5, 60, 1));
        for (int row = 0; row < 20; row++) {
            for (int i = 0; i < 20 - row; i++) {
                actors.add(body("dynamic", (i - (19 - row) / 2.0) * 1.125, -0.55 - row * 1.05, 1, 1));
            }
        }
        return Json.object().put("actors", actors).toString();
    }

    private static Json body(String type, double x, double y, double width, double height) {
        Json body = Json.object()
                .put("type", "Rigidbody")
                .put("body_type", type)
                .put("x", x)
                .put("y", y)
                .put("width", width)
                .put("height", height)
                .put("friction", 0.5)
                .put("bounciness", 0)
                .put("precise", false)
                .put("has_trigger", false);
        Json components = Json.object().put("body", body);
        if (type.equals("dynamic")) {
            components
                    .put("box", Json.object().put("type", "Box"))
                    .put("at", Json.object().put("type", "Transform"));
        }
        return Json.object().put("components", components);
    }

    static GameFolder game(String scene) {
        return GameFolder.inMemory()
                .put("game.config", "{\"initial_scene\": \"main\"}")
                .put("scenes/main.scene", scene)
                .put("component_types/Box.lua", BOX);
    }

    private static void compare(Bench bench, Page page, String work, String scene) {
        String[] ratios = new String[2];
        for (int target = 0; target < 2; target++) {
            boolean wasm = target == 1;
            // Once to warm both up.
            ratio(bench, page, scene, wasm);
            ratios[target] = Bench.times(bench.median(run -> ratio(bench, page, scene, wasm)));
        }
        bench.row(work, "planck", "At most 1.25x", ratios[0], ratios[1]);
    }

    private static double ratio(Bench bench, Page planck, String scene, boolean wasm) {
        planck.evaluate(ON_PLANCK, scene);
        double ours = 0;
        double theirs = 0;
        try (GameDriver game =
                bench.browser.start(game(scene), StartOptions.defaults().wasm(wasm))) {
            for (int turn = 0; turn < TURNS; turn++) {
                ours += Ticks.time(game, STEPS_A_TURN);
                theirs += ((Number) planck.evaluate("advance", STEPS_A_TURN)).doubleValue();
            }
        }
        return ours / theirs;
    }
}
