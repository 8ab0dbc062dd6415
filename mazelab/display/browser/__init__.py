"""Whatever a browser paints, with no kernel: players, and the scripts that they carry."""
