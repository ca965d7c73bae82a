"""Draws Sisters Room."""
