"""Sisters Room: an abandoned bedroom to walk around in. It has no goal."""
