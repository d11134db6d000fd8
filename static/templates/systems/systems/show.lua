-- The picture. `after` may name a whole file.
return {
  {
    name = "draw",
    after = { "play" },
    run = function(db)
      for _, place, look in db:query("Place", "Look") do
        Image.Draw(look.image, place.x, place.y, look.image)
      end
      for _, score in db:query("Score") do
        Text.Draw("Stars " .. score.stars .. "   Best " .. score.best, 16, 12, "pixel", 16, 245, 201, 107, 255)
        if score.stars == 0 then Text.Draw("Arrow keys fly", 16, 332, "pixel", 16, 170, 166, 195, 255) end
      end
    end,
  },
}
