"""Each format's way to a small copy of a picture, without ever holding the whole of a large one in colour."""
