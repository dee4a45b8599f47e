"""A heap that is made of regions, as a collector shows it to figures."""

from enum import StrEnum
from typing import NamedTuple


class Role(StrEnum):
    """What a region is used for. The value is its letter in a map of the heap."""

    EDEN = "E"
    SURVIVOR = "S"
    OLD = "O"
    HUMONGOUS = "H"
    CONTINUES_HUMONGOUS = "h"
    ARCHIVE = "A"
    FREE = "."
    UNCOMMITTED = "_"


class RegionMap(NamedTuple):
    """The heap from its lowest address up, as runs of regions with the same role."""

    region_size: int
    runs: tuple[tuple[Role, int], ...]

    def regions_with(self, *roles: Role) -> int:
        return sum(length for role, length in self.runs if role in roles)

    @property
    def has_room(self) -> bool:
        return self.regions_with(Role.FREE, Role.UNCOMMITTED) > 0

    @property
    def counts(self) -> dict[str, int]:
        """The regions of each space, as the log gives them."""
        return {
            "eden": self.regions_with(Role.EDEN),
            "survivor": self.regions_with(Role.SURVIVOR),
            "old": self.regions_with(Role.OLD),
            "humongous": self.regions_with(Role.HUMONGOUS, Role.CONTINUES_HUMONGOUS),
        }
