from django.db import migrations, models

import gamemaster.games.models.fields


class Migration(migrations.Migration):
    dependencies = [("games", "0003_scenarios")]

    operations = [
        migrations.AddField(
            model_name="game",
            name="post_length",
            field=models.CharField(
                choices=[("short", "Short post"), ("full", "Full report")], default="full", max_length=5
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="post_sections",
            field=gamemaster.games.models.fields.Plain(blank=True, null=True),
        ),
    ]
