"""What `bench wide` times: each module gives `measure(bench, scale)`, for a scale of 1 and of 10."""
