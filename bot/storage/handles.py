"""A row's number, in the form that a posted control keeps it.

A number alone does not name a row for good: each campaign counts its piles and receipts from 1, and a restored database
gives out again the numbers and ids that came after its backup. So a control carries the row's random token too.
"""

from typing import Self


class Handle(int):
    """It reads as the number. One from a control that was posted before rows had tokens has no `token`."""

    token: int | None

    def __new__(cls, number: int, token: int | None = None) -> Self:
        handle = super().__new__(cls, number)
        handle.token = token
        return handle

    @classmethod
    def of_row(cls, number: int, row_id: int, token: int | None) -> Self:
        """A row that was stored before there were tokens goes by its id."""
        return cls(number, -row_id if token is None else token)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises ValueError for text that `written` could not have given."""
        number, _, token = text.partition("@")
        if not 0 <= int(number) < 2**63:
            raise ValueError(text)
        return cls(int(number), int(token) if token else None)

    @property
    def written(self) -> str:
        return f"{self:d}" if self.token is None else f"{self:d}@{self.token}"
