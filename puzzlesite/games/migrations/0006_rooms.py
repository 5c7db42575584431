import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_names_become_classes"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="player",
            options={"ordering": ("card", "typed_name", "id")},
        ),
        migrations.RenameField(model_name="game", old_name="checked", new_name="checked_card"),
        migrations.AddField(
            model_name="game",
            name="answers",
            field=models.CharField(default="on-press", max_length=10),
        ),
        migrations.AddField(
            model_name="game",
            name="board_seen",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="dealt",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="game",
            name="drawn",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="game",
            name="in_order",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="listening",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="paper_asked",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="game",
            name="paused_by",
            field=models.CharField(blank=True, max_length=10),
        ),
        migrations.AddField(
            model_name="game",
            name="record",
            field=models.OneToOneField(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                to="games.finishedgame",
            ),
        ),
        migrations.AddField(
            model_name="game",
            name="replays",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="game",
            name="shown",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="player",
            name="claimed_pattern",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AddField(
            model_name="player",
            name="pupil",
            field=models.CharField(blank=True, max_length=20),
        ),
        migrations.AddField(
            model_name="player",
            name="typed_name",
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name="game",
            name="checked",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AlterField(
            model_name="player",
            name="card",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.CreateModel(
            name="AppliedPress",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=40)),
                ("created", models.DateTimeField(auto_now_add=True, db_index=True)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="applied_presses",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("game", "key"), name="a_press_applies_once")],
            },
        ),
    ]
