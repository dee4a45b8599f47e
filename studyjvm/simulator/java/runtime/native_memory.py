"""The memory that `Unsafe` hands out. Its addresses are made up, and only what is written takes room."""

from bisect import bisect_right
from collections.abc import Callable

from studyjvm.simulator.hotspot.heap_sizes import ASSUMED_MEMORY
from studyjvm.simulator.hotspot.units import align_up

_FIRST_ADDRESS = 0x7F00_0000_0000
_PAGE_BYTES = 4096
_MALLOC_ALIGNMENT = 16


class NativeMemory:
    """No address is used twice, so a block that was freed stays invalid."""

    def __init__(self) -> None:
        self._starts: list[int] = []
        self._sizes: dict[int, int] = {}
        self._pages: dict[int, bytes] = {}
        self._top = _FIRST_ADDRESS
        self._in_use = 0

    def allocate(self, size: int) -> int | None:
        """Returns the address, or None if the machine's memory is used up."""
        if size == 0:
            return 0
        if self._in_use + size > ASSUMED_MEMORY:
            return None
        address = self._top
        self._starts.append(address)
        self._sizes[address] = size
        self._in_use += size
        self._top = align_up(address + size + 1, _MALLOC_ALIGNMENT)
        return address

    def free(self, address: int) -> bool:
        size = self._sizes.pop(address, 0)
        self._in_use -= size
        return size > 0

    def size_of(self, address: int) -> int:
        """The size of the block that starts there, or 0 if none does."""
        return self._sizes.get(address, 0)

    def holds(self, address: int, size: int) -> bool:
        index = bisect_right(self._starts, address) - 1
        return index >= 0 and address + size <= self._starts[index] + self._sizes.get(self._starts[index], 0)

    def read(self, address: int, size: int) -> bytes:
        places = (divmod(each, _PAGE_BYTES) for each in range(address, address + size))
        return bytes(self._pages[page][offset] if page in self._pages else 0 for page, offset in places)

    def write(self, address: int, data: bytes) -> None:
        while data:
            page, offset = divmod(address, _PAGE_BYTES)
            part, data = data[: _PAGE_BYTES - offset], data[_PAGE_BYTES - offset :]
            old = self._pages.get(page) or bytes(_PAGE_BYTES)
            self._pages[page] = old[:offset] + part + old[offset + len(part) :]
            address += len(part)

    def fill(self, address: int, size: int, value: int, charge: Callable[[int], None]) -> None:
        """`charge` hears of the bytes of each page before they are written."""
        for start in range(address, address + size, _PAGE_BYTES):
            charge(_PAGE_BYTES)
            self.write(start, bytes([value]) * min(_PAGE_BYTES, address + size - start))

    def copy(self, source: int, target: int, size: int, charge: Callable[[int], None]) -> None:
        """Copies to a new block, which needs nothing written where the source has had nothing."""
        for page in [
            page for page in self._pages if source - _PAGE_BYTES < page * _PAGE_BYTES < source + size
        ]:
            start, end = max(page * _PAGE_BYTES, source), min((page + 1) * _PAGE_BYTES, source + size)
            charge(_PAGE_BYTES)
            offset = start % _PAGE_BYTES
            self.write(target + start - source, self._pages[page][offset : offset + end - start])
