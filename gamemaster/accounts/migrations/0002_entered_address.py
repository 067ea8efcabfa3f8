import django.db.models.deletion
from django.db import migrations, models


def mark_spare_addresses(apps, _editor):
    """An address that gets mail already goes on getting it. The others are yet to be confirmed."""
    entered = apps.get_model("accounts", "EnteredAddress")
    for address in apps.get_model("account", "EmailAddress").objects.select_related("user"):
        if address.email.lower() != address.user.email.lower():
            entered.objects.create(address=address)


class Migration(migrations.Migration):
    dependencies = [
        ("account", "0009_emailaddress_unique_primary_email"),
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="EnteredAddress",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "address",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="account.emailaddress",
                    ),
                ),
            ],
        ),
        migrations.RunPython(mark_spare_addresses, migrations.RunPython.noop),
    ]
