"""Horror Dungeon 3D in the browser: its scene, sound, HUD and screens."""
