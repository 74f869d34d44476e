"""The tests run on the installed wheel, and take only their inputs from the repository."""

from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parents[2]


@pytest.fixture
def cubin():
    return (REPOSITORY / "cubin/testdata/read_sm_80.cubin").read_bytes()


@pytest.fixture
def saxpy():
    return (REPOSITORY / "docs/examples/saxpy.sass").read_text()


@pytest.fixture
def repository():
    return REPOSITORY
