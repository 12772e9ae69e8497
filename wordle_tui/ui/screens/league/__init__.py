"""The league's screen, and the changes that can be made from it."""
