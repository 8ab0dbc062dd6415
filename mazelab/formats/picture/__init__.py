"""Reading a maze from a picture. Begin with reader.py."""
