from django.urls import path

from puzzlesite.pictures import views

app_name = "pictures"
urlpatterns = [
    path("pictures/", views.add, name="add"),
    path("pictures/<slug:code>.jpg", views.photo, name="photo"),
    path("emoji/<int:glyph>-<int:pixels>.png", views.emoji, name="emoji"),
]
