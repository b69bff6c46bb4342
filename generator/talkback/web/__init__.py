"""Talkback in a browser: builds the static site, and holds the Python that its Workshop runs."""
