from django.urls import path

from puzzlesite.bingo.views import editor, paper, sets

app_name = "bingo"
urlpatterns = [
    path("bingo/", editor.editor, name="editor"),
    path("b/<slug:code>/", editor.shared, name="draw"),
    path("b/<slug:code>/cards.pdf", paper.pdf, name="pdf"),
    path("b/<slug:code>/download/", paper.download, name="download"),
    path("b/<slug:code>/print/", paper.print_page, name="print"),
    path("b/<slug:code>/save/", sets.save, name="save"),
    path("sets/<uuid:id>/", sets.class_set, name="set"),
    path("sets/<uuid:id>/cards.pdf", sets.pdf, name="set_pdf"),
    path("sets/<uuid:id>/download/", sets.download, name="set_download"),
    path("sets/<uuid:id>/print/", sets.print_page, name="set_print"),
    path("sets/<uuid:id>/names/", sets.names, name="names"),
    path("sets/<uuid:id>/more-cards/", sets.more_cards, name="more_cards"),
    path("sets/<uuid:id>/update/", sets.update, name="update"),
]
