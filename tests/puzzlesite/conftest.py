import pytest
from django.test import Client

from tests.puzzlesite.builders import make_class, make_teacher


@pytest.fixture
def teacher(db):
    return make_teacher("teacher@example.org")


@pytest.fixture
def signed_in(teacher):
    client = Client()
    client.force_login(teacher)
    return client


@pytest.fixture
def a(teacher):
    """Class 3A."""
    return make_class(teacher, "3A", ["Amy", "Ben", "Cara"])


@pytest.fixture
def b(teacher):
    """Class 3B."""
    return make_class(teacher, "3B", ["Dev", "Ella"])
