from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("bingo", "0002_class_set")]

    operations = [
        migrations.AddField(
            model_name="classset", name="sheet_changed", field=models.DateTimeField(editable=False, null=True)
        ),
    ]
