import pytest
from django.test import Client

from tests.puzzlesite.builders import make_teacher


@pytest.fixture
def teacher(db):
    return make_teacher("teacher@example.org")


@pytest.fixture
def signed_in(teacher):
    client = Client()
    client.force_login(teacher)
    return client
