from django.apps import AppConfig


class WorkshopConfig(AppConfig):
    name = "gamemaster.workshop"

    def ready(self) -> None:
        from gamemaster.accounts.deletion import deleting

        deleting.listen(lambda user: user.scenarios.all().delete())
