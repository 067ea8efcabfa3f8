from django.apps import AppConfig


class WorkshopConfig(AppConfig):
    name = "gamemaster.workshop"

    def ready(self) -> None:
        from gamemaster.accounts.deletion import deleting
        from gamemaster.workshop import storage

        deleting.listen(storage.forget)
