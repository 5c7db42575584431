from django.contrib import admin
from django.urls import include, path

from puzzlesite import home

urlpatterns = [
    path("", home.home, name="home"),
    path("", include("puzzlesite.bingo.urls")),
    path("numbersearch/", include("puzzlesite.numbersearch.urls")),
    path("", include("puzzlesite.games.urls")),
    path("themes/", include("puzzlesite.lists.urls")),
    path("", include("puzzlesite.pictures.urls")),
    path("sets/", include("puzzlesite.saved.urls")),
    path("guides/", include("puzzlesite.guides.urls")),
    path("accounts/", include("puzzlesite.accounts.urls")),
    path("admin/", admin.site.urls),
]

handler400 = "puzzlesite.errors.bad_request"
handler404 = "puzzlesite.errors.not_found"
handler500 = "puzzlesite.errors.server_error"
