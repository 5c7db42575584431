"""Version 1 of dealing, calling and planning. Printed cards and sheets depend on it: never change a result."""
