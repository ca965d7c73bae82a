// A 4 × 4 Bayer matrix, then under five bits a channel.
vec2 fine = floor(gl_FragCoord.xy), coarse = floor(fine / 2.0);
float bayer = fract(fine.x / 2.0 + fine.y * fine.y * 0.75)
    + fract(coarse.x / 2.0 + coarse.y * coarse.y * 0.75) / 4.0;
gl_FragColor.rgb = floor(gl_FragColor.rgb * 28.0 + bayer) / 28.0;
