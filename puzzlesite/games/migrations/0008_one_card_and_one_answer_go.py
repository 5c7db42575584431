from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0007_games_keep_what_they_showed")]
    operations = [
        migrations.RemoveField(model_name="game", name="checked_card"),
        migrations.RemoveField(model_name="game", name="revealed"),
    ]
