"""What the routes in `routes/coach/` take and give."""
