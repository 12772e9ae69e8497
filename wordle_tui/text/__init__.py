"""What people type and read: clues, dates, files, share texts and phrases."""
