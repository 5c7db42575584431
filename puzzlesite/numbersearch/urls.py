from django.urls import path

from puzzlesite.numbersearch import views

app_name = "numbersearch"
urlpatterns = [
    path("", views.editor, name="editor"),
    path("sheet.pdf", views.pdf, name="pdf"),
    path("print/", views.print_page, name="print"),
    path("save/", views.save, name="save"),
    path("saved/<uuid:id>/", views.saved, name="saved"),
]
