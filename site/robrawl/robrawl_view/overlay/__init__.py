"""The HUD and the dialogs over a game in progress."""
