"""Glue to the loaders of models and skies. `lanterne_stage.assets` is the way in."""
