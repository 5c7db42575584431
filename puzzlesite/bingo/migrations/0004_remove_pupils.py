from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("bingo", "0003_sheet_changed"), ("games", "0005_names_become_classes")]

    operations = [migrations.RemoveField(model_name="classset", name="pupils")]
