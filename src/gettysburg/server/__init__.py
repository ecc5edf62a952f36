"""The web server: HTTP, seats, live updates and the SQLite store. Its routes are internal to the page."""
