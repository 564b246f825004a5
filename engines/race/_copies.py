"""Changed copies of a race's frozen values, of which every frame makes dozens."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:  # so that mypy still checks the fields
    from dataclasses import replace
else:

    def replace(value, /, **changes):  # noqa: ANN001, ANN003, ANN202
        """`dataclasses.replace` at a tenth of the cost, for a class with no slots and no `__post_init__`."""
        copy = object.__new__(type(value))
        copy.__dict__.update(value.__dict__, **changes)
        return copy
