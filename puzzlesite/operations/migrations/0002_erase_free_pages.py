"""Earlier releases left it to SQLite's build whether deleted rows are overwritten. Rewriting the file drops any."""

import logging

from django.apps.registry import Apps
from django.db import OperationalError, migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

logger = logging.getLogger(__name__)


def rewrite_the_file(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    if editor.connection.vendor != "sqlite":
        return
    try:
        editor.execute("VACUUM")
    except OperationalError as error:  # It needs room for two more copies, which must not stop an upgrade.
        logger.warning("Data deleted before this upgrade may still be in the database's file (%s)", error)


class Migration(migrations.Migration):
    atomic = False
    dependencies = [("operations", "0001_initial")]
    operations = [migrations.RunPython(rewrite_the_file, migrations.RunPython.noop)]
