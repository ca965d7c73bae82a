// The textures of every surface indoors.
#include <common>
uniform sampler2D noise, marks;

float mottle(vec2 at) {
  return texture2D(noise, at).r;
}
