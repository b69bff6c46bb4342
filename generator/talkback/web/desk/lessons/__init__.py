"""What a lesson is, and how a pupil's work is marked. The lessons themselves are in web/lessons."""
