from django.urls import path

from puzzlesite.bingo import paper_views, set_views, views

app_name = "bingo"
urlpatterns = [
    path("bingo/", views.editor, name="editor"),
    path("b/<slug:code>/", views.shared, name="draw"),
    path("b/<slug:code>/cards.pdf", paper_views.pdf, name="pdf"),
    path("b/<slug:code>/download/", paper_views.download, name="download"),
    path("b/<slug:code>/print/", paper_views.print_page, name="print"),
    path("b/<slug:code>/save/", set_views.save, name="save"),
    path("sets/<uuid:id>/", set_views.class_set, name="set"),
    path("sets/<uuid:id>/cards.pdf", set_views.pdf, name="set_pdf"),
    path("sets/<uuid:id>/download/", set_views.download, name="set_download"),
    path("sets/<uuid:id>/print/", set_views.print_page, name="set_print"),
    path("sets/<uuid:id>/names/", set_views.names, name="names"),
    path("sets/<uuid:id>/more-cards/", set_views.more_cards, name="more_cards"),
    path("sets/<uuid:id>/update/", set_views.update, name="update"),
]
