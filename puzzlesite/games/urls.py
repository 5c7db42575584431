from django.urls import path

from puzzlesite.games import views

app_name = "games"
urlpatterns = [
    path("b/<slug:code>/call/", views.start, name="start"),
    path("b/<slug:code>/caller.pdf", views.round_sheet, name="round_sheet"),
    path("sets/<uuid:id>/call/", views.start_set, name="start_set"),
    path("games/<uuid:id>/", views.caller, name="caller"),
    path("games/<uuid:id>/stage/", views.stage, name="stage"),
    path("games/<uuid:id>/press/", views.press, name="press"),
    path("games/<uuid:id>/standings/", views.standings, name="standings"),
    path("games/<uuid:id>/second-screen/", views.second_screen, name="second_screen"),
    path("games/<uuid:id>/caller.pdf", views.sheet, name="sheet"),
]
