from contextlib import suppress

from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.errors import Refusal
from bot.importers.convert import convert
from bot.importers.uploads import from_file


def imported(content, name="t.txt", beneath=None):
    return convert(from_file(name, content.encode() if isinstance(content, str) else content), beneath)


def damage_test(whole, name):
    """A test that this file, with a piece of it replaced, gives a sound pack or a refusal."""

    @seed(6)
    @settings(max_examples=60)
    @given(st.integers(0, len(whole)), st.integers(0, 12), st.text('[]{}:=,-"\n 019dx.&*', max_size=4))
    def test(at, cut, added):
        with suppress(Refusal):
            result = imported(whole[:at] + added + whole[at + cut :], name)
            assert not [problem for problem in result.problems if problem.level == "error"]

    return test
