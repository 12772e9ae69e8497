"""Games played at the New York Times: logging them, importing them, and carrying totals over."""
