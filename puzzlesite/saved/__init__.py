"""What a teacher keeps, whatever kind of puzzle it is: listing, naming, copying and deleting."""
