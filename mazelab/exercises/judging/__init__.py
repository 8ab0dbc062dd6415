"""Finding a judge by its name, and turning its verdict into a report."""
