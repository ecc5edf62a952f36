"""The steps of `train_network.py`."""
