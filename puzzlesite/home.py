from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from puzzlesite import examples


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "home.html", {"cards": examples.cards(), "search": examples.search()})
