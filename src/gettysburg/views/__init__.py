"""What a side may know, and questions about it."""
