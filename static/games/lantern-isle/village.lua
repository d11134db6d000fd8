local night = require("night")

kinds.lantern = {
  on_touch = function(e, other)
    if other.kind ~= "keeper" or not e:has_tag("dark") or night.mode ~= "play" then return end
    e:remove_tag("dark")
    e.material, e:children()[1].visible = "glow", true
    night.lit = night.lit + 1
    Audio.Play(-1, "light", false, { pitch = 0.85 + night.lit * 0.06 })
    night.sparkle(e, 1.5, "#ffe07a", 24)
    trace("lantern_lit")
    if night.lit % 2 == 0 then night.raise_ghost(-e.x, -e.z) end
  end,
}

kinds.beacon = {
  update = function(e)
    if night.mode == "play" and night.lit == night.lanterns and #e:overlapping("keeper") > 0 then
      e.material = "glow"
      scene.spawn { model = "disc", material = "halo", position = { 0, 0.1, 0 }, scale = { 13, 1, 13 } }
      Audio.Play(-1, "win", false)
      night.finish("won")
    end
    if night.mode == "won" and engine.tick % 12 == 0 then night.sparkle(e, 2, "#ffe07a", 20) end
  end,
}

kinds.sails = {
  update = function(e) e:set_rotation(0, 0, engine.tick * 0.6 % 360) end,
}

-- An empty parent: turning it swings the keeper's spark round.
kinds.orbit = {
  update = function(e) e:set_rotation(0, engine.tick * 3 % 360, 0) end,
}

kinds.islet = {
  update = function(e) e:move(0, (engine.tick + e.id * 70) % 400 < 200 and 0.002 or -0.002, 0) end,
}
