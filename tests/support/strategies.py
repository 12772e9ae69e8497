"""Hypothesis strategies that generate words."""

from hypothesis import strategies as st

# A small alphabet makes repeated letters the usual case.
crowded_words = st.text("abcd", min_size=5, max_size=5)
any_words = st.text("abcdefghijklmnopqrstuvwxyz", min_size=5, max_size=5)
words_of_any_length = st.text("abcdefghijklmnopqrstuvwxyz", min_size=4, max_size=8)
