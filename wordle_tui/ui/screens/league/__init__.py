"""The league screen and its dialogs."""
