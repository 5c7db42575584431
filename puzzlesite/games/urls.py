from django.urls import path

from puzzlesite.games import player_views, views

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
    path("join/", player_views.join, name="join"),
    path("join/<slug:code>/", player_views.join, name="join_with"),
    path("play/<uuid:player_id>/", player_views.play, name="play"),
    path("play/<uuid:player_id>/now/", player_views.now, name="now"),
    path("play/<uuid:player_id>/claim/", player_views.claim, name="claim"),
]
