"""Every benchmark prints its figures in the same columns."""


def row(*cells: object) -> None:
    first, *rest = map(str, cells)
    print((f"{first:<58}" + "".join(f"{cell:>23}" for cell in rest)).rstrip(), flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("-" * (58 + 23 * (len(cells) - 1)))


def ms(time: float) -> str:
    return f"{time:.1f} ms" if time < 10 else f"{time:,.0f} ms"


def verdict(target: str, met: bool) -> str:
    return f"{target}: {'met' if met else 'MISSED'}"
