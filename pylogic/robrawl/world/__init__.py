"""What a world is made of, and the JSON format that it is kept in."""
