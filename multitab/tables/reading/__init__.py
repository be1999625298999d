"""Reading files and frames, as people really save them, into typed rows."""
