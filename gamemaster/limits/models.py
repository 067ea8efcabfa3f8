from django.db import models


class Allowance(models.Model):
    """What somebody has used of one limit. It is a row, so that every process counts alike."""

    key = models.CharField(max_length=100, primary_key=True)
    whole_at = models.BigIntegerField(db_index=True)  # when all has grown back: microseconds since 1970
