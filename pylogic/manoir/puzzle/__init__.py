"""The logic of a case: what can be said about the night, how to reason on it, how to make one up."""
