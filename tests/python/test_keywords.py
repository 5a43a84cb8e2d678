"""The typed keywords of the package, against the library's tables of options."""

import clew
import pytest
from clew import _core


@pytest.mark.parametrize(
    ("keywords", "names"),
    [(clew.Rules, _core.RULE_NAMES), (clew.ReadOptions, _core.READ_OPTION_NAMES)],
)
def test_the_types_list_exactly_the_options(keywords, names):
    assert sorted(keywords.__annotations__) == sorted(names)
