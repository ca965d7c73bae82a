"""Works out what a game needs of Three.js beyond its core, and packs that for its page."""
