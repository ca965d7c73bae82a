"""The diorama."""
