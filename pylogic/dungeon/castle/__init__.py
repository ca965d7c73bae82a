"""The castle: what it is made of, how a seed builds one, and the proof that it can be finished."""
