"""Puts clues and reasoning into French."""
