"""What the commands share: options, streams, printing and line mode."""
