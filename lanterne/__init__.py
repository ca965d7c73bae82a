"""The `lanterne` command: turns folders of Python into static pages that play anywhere."""

__version__ = "0.1.0"
