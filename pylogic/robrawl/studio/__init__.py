"""Editing worlds, keeping them as projects, and packing them into links."""
