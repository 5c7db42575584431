"""Does for start.cmd what scripts/install does for scripts/start. It is Python so that any system can test it."""

import hashlib
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

PYTHON_PAGE = "https://www.python.org/downloads/"


def set_up(project: Path) -> None:
    """Makes .venv and installs the project into it. Does nothing when it is up to date."""
    home = project / ".venv"
    programs = home / ("Scripts" if sys.platform == "win32" else "bin")
    if not any(programs.glob("pip*")):
        check_python()
        venv.create(home, with_pip=True)

    lists = b"".join((project / name).read_bytes() for name in ("requirements.txt", "pyproject.toml"))
    stamp, wanted = home / "set-up", hashlib.sha256(bytes(project) + lists).digest()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing Puzzlesite's packages. This takes a minute, once.", file=sys.stderr)
    pip = [programs / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*pip, "--editable", "."], cwd=project, check=False).returncode:
        sys.exit("The packages were not installed, for the reason above. Start again once that is put right.")
    stamp.write_bytes(wanted)


def check_python() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Puzzlesite needs Python 3.11 or later: {PYTHON_PAGE}")
    if sysconfig.get_platform() == "win-arm64":
        sys.exit(
            f"On Windows on Arm, Puzzlesite needs the x64 build of Python, not the ARM64 one: {PYTHON_PAGE}\n"
            "If you have both, set PYTHON to the path of the x64 python.exe."
        )


if __name__ == "__main__":
    set_up(Path(__file__).resolve().parent.parent)
