"""A recorded run as a scene whose shapes come and go."""
