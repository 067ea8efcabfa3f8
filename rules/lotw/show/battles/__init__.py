"""The pages and words of the battles."""
