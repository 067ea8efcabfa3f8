"""How much of the server one account, game or address may use."""
