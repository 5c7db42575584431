"""Teachers' own pictures, and emoji as images."""
