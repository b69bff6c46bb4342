"""From a Story to the file that the BBC plays. layout.py describes its bytes."""
