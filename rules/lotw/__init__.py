"""Lord of the World, a forum campaign whose battles are fought in Rome: Total War."""
