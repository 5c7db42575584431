"""What every puzzle's editor shares: the seed, the look, the preview, paper and the command line."""
