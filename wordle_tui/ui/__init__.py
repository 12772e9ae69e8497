"""What the screens share: the base app, pages, dialogs and widgets."""
