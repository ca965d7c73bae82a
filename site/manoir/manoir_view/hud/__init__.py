"""The panels and dialogs over the diorama."""
