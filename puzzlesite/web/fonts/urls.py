from django.urls import path

from puzzlesite.web.fonts import views

app_name = "fonts"
urlpatterns = [
    path("<str:token>/fonts.css", views.style_sheet, name="style_sheet"),
    path("<str:token>/<int:place>.ttf", views.font_file, name="font_file"),
]
