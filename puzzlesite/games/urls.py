from django.urls import path

from puzzlesite.games.views import caller, cover, joining, players, starting, syncing

app_name = "games"
urlpatterns = [
    path("b/<slug:code>/call/", starting.start, name="start"),
    path("b/<slug:code>/caller.pdf", starting.round_sheet, name="round_sheet"),
    path("sets/<uuid:id>/call/", starting.start_set, name="start_set"),
    path("sets/<uuid:id>/cover/", cover.manage, name="manage_cover"),
    path("cover/<slug:token>/", cover.cover, name="cover"),
    path("cover/<slug:token>/cards.pdf", cover.cards, name="cover_cards"),
    path("games/<uuid:id>/", caller.caller, name="caller"),
    path("games/service-worker.js", caller.service_worker, name="service_worker"),
    path("games/<uuid:id>/desk/", caller.desk, name="desk"),
    path("games/<uuid:id>/board/", caller.board, name="board"),
    path("games/<uuid:id>/sync/", syncing.sync, name="sync"),
    path("games/<uuid:id>/stage/", caller.stage, name="stage"),
    path("games/<uuid:id>/press/", caller.press, name="press"),
    path("games/<uuid:id>/standings/", caller.standings, name="standings"),
    path("games/<uuid:id>/second-screen/", caller.second_screen, name="second_screen"),
    path("games/<uuid:id>/caller.pdf", caller.sheet, name="sheet"),
    path("join/", joining.join, name="join"),
    path("join/<slug:code>/", joining.join, name="join_with"),
    path("play/<uuid:player_id>/", players.play, name="play"),
    path("play/<uuid:player_id>/now/", players.now, name="now"),
    path("play/<uuid:player_id>/claim/", players.claim, name="claim"),
]
