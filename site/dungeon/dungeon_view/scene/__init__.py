"""The castle and its creatures as Three.js objects, kept in step with the rules."""
