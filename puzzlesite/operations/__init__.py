"""Running an installation: settings, serving, backups, upgrades, housekeeping, health and logs."""
