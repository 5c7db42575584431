from django.urls import path

from puzzlesite.saved import views

app_name = "saved"
urlpatterns = [
    path("", views.saved_list, name="list"),
    path("<uuid:id>/rename/", views.rename, name="rename"),
    path("<uuid:id>/copy/", views.copy, name="copy"),
    path("<uuid:id>/delete/", views.delete, name="delete"),
    path("<uuid:id>/restore/", views.restore, name="restore"),
]
