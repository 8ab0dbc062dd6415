"""Whatever matplotlib paints: stills, animations and charts."""
