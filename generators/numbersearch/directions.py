"""The ways that a number can be read, as steps down and across."""

Direction = tuple[int, int]

NAMES: dict[Direction, tuple[str, str]] = {
    (0, 1): ("→", "right"),
    (1, 0): ("↓", "down"),
    (1, 1): ("↘", "down and right"),
    (-1, 1): ("↗", "up and right"),
    (0, -1): ("←", "left"),
    (-1, 0): ("↑", "up"),
    (-1, -1): ("↖", "up and left"),
    (1, -1): ("↙", "down and left"),
}
SETTINGS: dict[str, tuple[Direction, ...]] = {
    "straight": tuple(NAMES)[:2],
    "diagonal": tuple(NAMES)[:4],
    "backwards": tuple(NAMES),
}
IN_WORDS = {
    "straight": "across and down",
    "diagonal": "across, down and diagonally",
    "backwards": "across, down and diagonally, forwards or backwards",
}
