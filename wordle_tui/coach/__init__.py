"""What is said to a player about their play. Importing the package loads no NumPy."""
