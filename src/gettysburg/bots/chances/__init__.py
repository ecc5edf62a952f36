"""Who is winning: the features of a position, and the network that reads a chance from them."""
