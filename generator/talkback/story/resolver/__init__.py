"""From nested lines to a Story. It looks up every name, and refuses whatever could not be played."""
