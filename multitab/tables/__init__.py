"""Tables, their schemas, and the sources they are read from."""
