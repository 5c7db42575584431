from django.urls import include, path

from puzzlesite.guides import views

guides = [
    path("", views.index, name="index"),
    path("<slug:slug>/", views.guide, name="guide"),
]
urlpatterns = [
    path("", views.home, name="home"),
    path("guides/", include((guides, "guides"))),
]
