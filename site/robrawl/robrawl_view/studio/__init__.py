"""The Studio on screen: projects, the editor, sharing and the generator."""
