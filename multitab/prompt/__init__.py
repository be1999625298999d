"""What the model reads and writes. Training and prediction share these encodings."""
