"""Register an extension attribute without replacing another plugin's."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from spacy.tokens import Doc, Span

from ..errors import DistsupError


@dataclass(frozen=True)
class Extension:
    """The attribute `owner._.name`.

    The accessors must be module-level functions or partials, so that `n_process` can pickle them.
    """

    owner: type[Doc] | type[Span]
    name: str
    getter: Callable[..., Any]
    setter: Callable[..., Any] | None = None

    def register(self, component: str) -> None:
        """Register the attribute, or raise `DistsupError` if another plugin has that name.

        Args:
            component: The name of the component that sets it, for the error message.
        """
        if not self.owner.has_extension(self.name):
            self.owner.set_extension(self.name, getter=self.getter, setter=self.setter)
            return
        registered_getter = self.owner.get_extension(self.name)[2]
        if _unwrap_partial(registered_getter) is not _unwrap_partial(self.getter):
            setting = f"'components.{component}.attribute': 'my_{self.name}'"
            raise DistsupError(
                f"Another plugin already uses {self.owner.__name__}._.{self.name}. "
                f"Choose another name, as in spacy.load(MODEL, config={{{setting}}})."
            )


def _unwrap_partial(function: Any) -> Any:
    return getattr(function, "func", function)
