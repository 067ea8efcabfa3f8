"""Pictures that users have uploaded. They are rows, so a backup of the database holds them."""
