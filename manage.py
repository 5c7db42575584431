#!/usr/bin/env python3
from puzzlesite.cli import main

if __name__ == "__main__":
    main()
