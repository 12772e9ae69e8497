"""The screens of word packs."""
