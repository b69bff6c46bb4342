"""The lessons, and what the build makes of them: their data for the page, and the teacher's pack."""
