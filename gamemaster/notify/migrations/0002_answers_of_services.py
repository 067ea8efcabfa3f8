from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("notify", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="outbox",
            name="held",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="outbox",
            name="parts_done",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="outbox",
            name="reason",
            field=models.TextField(blank=True),
        ),
        migrations.AlterField(
            model_name="outbox",
            name="fault",
            field=models.CharField(
                blank=True,
                choices=[
                    ("gone", "The webhook or topic no longer exists."),
                    ("denied", "The service does not accept the key."),
                    ("closed", "The topic is closed or deleted."),
                    (
                        "forum",
                        "This is a forum channel. Enter the webhook again, with the link to one of its posts.",
                    ),
                    ("moved", "The service redirects to another address, and redirects are not followed."),
                    ("host", "The server's operator does not allow this host."),
                    ("unreachable", "The service cannot be reached."),
                    ("busy", "The service asks for a pause."),
                    ("rejected", "The service refused the text."),
                    (
                        "silent",
                        "The service did not say whether a message arrived, so it was not sent again.",
                    ),
                    ("held", "The forum holds the post until a moderator approves it."),
                ],
                max_length=12,
            ),
        ),
        migrations.AlterField(
            model_name="outbox",
            name="state",
            field=models.CharField(
                choices=[
                    ("waiting", "Waiting"),
                    ("sending", "Being sent"),
                    ("sent", "Posted"),
                    ("held", "Awaits a moderator"),
                    ("unsure", "Not confirmed"),
                    ("failed", "Failed"),
                    ("dropped", "Not sent"),
                ],
                default="waiting",
                max_length=7,
            ),
        ),
        migrations.AlterField(
            model_name="webhook",
            name="off",
            field=models.CharField(
                blank=True,
                choices=[
                    ("gone", "The webhook or topic no longer exists."),
                    ("denied", "The service does not accept the key."),
                    ("closed", "The topic is closed or deleted."),
                    (
                        "forum",
                        "This is a forum channel. Enter the webhook again, with the link to one of its posts.",
                    ),
                    ("moved", "The service redirects to another address, and redirects are not followed."),
                    ("host", "The server's operator does not allow this host."),
                    ("unreachable", "The service cannot be reached."),
                    ("busy", "The service asks for a pause."),
                    ("rejected", "The service refused the text."),
                    (
                        "silent",
                        "The service did not say whether a message arrived, so it was not sent again.",
                    ),
                    ("held", "The forum holds the post until a moderator approves it."),
                ],
                max_length=12,
            ),
        ),
    ]
