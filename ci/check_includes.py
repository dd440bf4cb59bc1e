"""Fails if a module includes one that judge/CMakeLists.txt does not link it to, directly or through others."""
import re
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1] / "judge"


def usable_modules() -> dict[str, set[str]]:
    """A module can link only to earlier ones, so there is no cycle."""
    usable: dict[str, set[str]] = {}
    for name, libraries in re.findall(r"judge_module\((\w+)([^)]*)\)", (SOURCE / "CMakeLists.txt").read_text()):
        usable[name] = {name}.union(*(usable[other] for other in re.findall(r"judge_(\w+)", libraries)))
    return usable


def main() -> int:
    usable = usable_modules()
    mistakes = [f"{path}: {module} may not use {used}"
                for module in usable
                for path in sorted((SOURCE / module).rglob("*.[ch]pp"))
                for used in re.findall(r'^#include "(\w+)/', path.read_text(), re.MULTILINE)
                if used not in usable[module]]
    sys.stdout.writelines(mistake + "\n" for mistake in mistakes)
    return 1 if mistakes else 0


if __name__ == "__main__":
    sys.exit(main())
