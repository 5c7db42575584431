from django.urls import path

from puzzlesite.pictures import views
from puzzlesite.web.lanes import never_waits

app_name = "pictures"
urlpatterns = [
    path("pictures/", views.add, name="add"),
    path("pictures/<slug:code>.jpg", never_waits(views.photo), name="photo"),
    path("emoji/<int:glyph>-<int:pixels>.png", never_waits(views.emoji), name="emoji"),
]
