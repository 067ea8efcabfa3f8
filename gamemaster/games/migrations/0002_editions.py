import gamemaster.games.models.fields
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('games', '0001_initial'),
    ]

    operations = [
        migrations.AddField(
            model_name='game',
            name='edition',
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddField(
            model_name='game',
            name='next_map_version',
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name='phase',
            name='edition',
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddField(
            model_name='phase',
            name='map_version',
            field=models.PositiveIntegerField(default=1),
        ),
        migrations.AddField(
            model_name='sheet',
            name='reading',
            field=gamemaster.games.models.fields.Plain(null=True),
        ),
    ]
