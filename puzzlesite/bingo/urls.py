from django.urls import path

from puzzlesite.bingo import views

app_name = "bingo"
urlpatterns = [
    path("bingo/", views.editor, name="editor"),
    path("b/<slug:code>/", views.shared, name="draw"),
    path("b/<slug:code>/cards.pdf", views.pdf, name="pdf"),
    path("b/<slug:code>/print/", views.print_page, name="print"),
]
