"""A machine live in the terminal."""
