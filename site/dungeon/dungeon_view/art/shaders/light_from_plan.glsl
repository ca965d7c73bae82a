// The light map is a plan of the castle: each surface reads it just in front of itself.
// A plan has neither height nor direction, so the shade makes both up.
#ifdef USE_LIGHTMAP
    vec3 outward = normalize(transformedNormal) * mat3(viewMatrix);
    vec3 place = mvPosition.xyz * mat3(viewMatrix) + cameraPosition + outward * 0.3;
    vLightMapUv = (lightMapTransform * vec3(place.xz, 1.0)).xy;
    vShade = (0.8 + dot(outward, vec3(0.22, 0.15, 0.1))) * (1.0 - 0.17 * max(place.y, 0.0));
#endif
