class SaveError(ValueError):
    """A save does not fit the rules, or a game cannot be saved. Its message names the field."""
