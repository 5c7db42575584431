from django.urls import path

from puzzlesite.web.fonts import views
from puzzlesite.web.lanes import never_waits

app_name = "fonts"
urlpatterns = [
    path("<str:token>/fonts.css", never_waits(views.style_sheet), name="style_sheet"),
    # Cutting is left to the helpers. A screen shows its text in the device's font until the file arrives.
    path("<str:token>/<int:place>.ttf", views.font_file, name="font_file"),
]
