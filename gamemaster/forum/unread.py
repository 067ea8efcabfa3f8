from gamemaster.games.roles import Role


def waiting(role: Role) -> list[tuple[str, str]]:
    return []
