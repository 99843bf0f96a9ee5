"""The page, but for its drawing: events come in, and a screen and needs go out. Start reading at `page.Page`."""
