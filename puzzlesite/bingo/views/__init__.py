"""The editor, a share link's paper, and saved sets."""
