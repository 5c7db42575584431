from puzzlesite.cli import main

main()
