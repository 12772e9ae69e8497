"""Whose each league result is: stored records make groups, and each group has a roster.

It is all worked out from the records alone, so machines that hold the same records agree.
"""
