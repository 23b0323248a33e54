"""The Jinja environment, which escapes all interpolated text."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..extraction.evidence import format_entity, split_by_argument


def render_template(template_name: str, **variables: Any) -> str:
    """Render a file of the `templates` directory."""
    return _create_environment().get_template(template_name).render(variables)


@cache
def _create_environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        thousands="{:,}".format,
        fixed2="{:.2f}".format,
        fixed3="{:.3f}".format,
        percent="{:.0%}".format,
    )
    environment.globals.update(
        format_entity=format_entity, split_by_argument=split_by_argument, zip=zip
    )
    return environment
