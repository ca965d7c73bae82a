"""The Shadow: a body that glides along corridors, a mind with senses, and a director that paces it."""
