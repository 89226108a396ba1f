"""What every result can do."""

from typing import Any, cast


class Result:
    """The views are a layer above, and so are loaded only when they are asked for."""

    def to_dict(self, *, exact: bool = False) -> dict[str, Any]:
        """The result as its JSON has it. With `exact`, chances are fractions, as strings."""
        from unawares.report.views import to_dict

        return to_dict(cast(Any, self), exact=exact)

    def to_markdown(self, *, exact: bool = False, verbose: bool = False) -> str:
        """The result as `--format markdown` prints it."""
        from unawares.report.views import to_markdown

        return to_markdown(cast(Any, self), exact=exact, verbose=verbose)
