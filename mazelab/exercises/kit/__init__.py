"""The drivers that judges are built from, and the evidence that a hint needs."""
