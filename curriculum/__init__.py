"""Teaching: supervision, and the three training stages."""
