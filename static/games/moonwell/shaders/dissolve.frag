// Eats a sprite away pixel by pixel, behind a bright edge.
uniform float amount;
uniform vec2 resolution;

vec4 effect(vec4 color, vec2 uv) {
  float grain = fract(sin(dot(floor(uv * resolution), vec2(12.99, 78.23))) * 437.585);
  if (grain < amount * 1.2 - 0.2) return vec4(0.0);
  return grain < amount * 1.2 ? vec4(0.5, 0.9, 0.9, color.a) : color;
}
