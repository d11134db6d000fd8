Backdrop = {}

function Backdrop:OnStart()
  Camera.SetPosition(0, -3.9)
  Music.SetVolume(60)
  Music.Play("theme", true)
end

function Backdrop:OnUpdate()
  -- A little larger than the screen, so that a shake shows no edge.
  Image.DrawEx("sky", 0, 0, 0, 1.03, 1.03, 0.5, 465 / 540, 255, 255, 255, 255, -10)
end
