from django.urls import path

from puzzlesite.games.views import caller, cover, joining, players, starting, syncing
from puzzlesite.web.lanes import never_waits

app_name = "games"
urlpatterns = [
    path("b/<slug:code>/call/", starting.start, name="start"),
    path("b/<slug:code>/caller.pdf", starting.round_sheet, name="round_sheet"),
    path("sets/<uuid:id>/call/", starting.start_set, name="start_set"),
    path("sets/<uuid:id>/cover/", cover.manage, name="manage_cover"),
    path("cover/<slug:token>/", cover.cover, name="cover"),
    path("cover/<slug:token>/cards.pdf", cover.cards, name="cover_cards"),
    path("games/<uuid:id>/", never_waits(caller.caller), name="caller"),
    path("games/service-worker.js", never_waits(caller.service_worker), name="service_worker"),
    path("games/<uuid:id>/desk/", never_waits(caller.desk), name="desk"),
    path("games/<uuid:id>/board/", never_waits(caller.board), name="board"),
    path("games/<uuid:id>/sync/", never_waits(syncing.sync), name="sync"),
    path("games/<uuid:id>/events/", never_waits(syncing.events), name="events"),
    path("games/<uuid:id>/stage/", never_waits(caller.stage), name="stage"),
    path("games/<uuid:id>/press/", never_waits(caller.press), name="press"),
    path("games/<uuid:id>/standings/", caller.standings, name="standings"),
    path("games/<uuid:id>/second-screen/", never_waits(caller.second_screen), name="second_screen"),
    path("games/<uuid:id>/caller.pdf", caller.sheet, name="sheet"),
    path("join/", never_waits(joining.join), name="join"),
    path("join/<slug:code>/", never_waits(joining.join), name="join_with"),
    path("play/<uuid:player_id>/", never_waits(players.play), name="play"),
    path("play/<uuid:player_id>/now/", never_waits(players.now), name="now"),
    path("play/<uuid:player_id>/events/", never_waits(players.events), name="player_events"),
    path("play/<uuid:player_id>/claim/", never_waits(players.claim), name="claim"),
]
