from django.urls import path

from puzzlesite.saved import views

app_name = "saved"
urlpatterns = [
    path("sets/", views.saved_list, name="list"),
    path("sets/<uuid:id>/thumbnail.svg", views.thumbnail, name="thumbnail"),
    path("sets/<uuid:id>/rename/", views.rename, name="rename"),
    path("sets/<uuid:id>/copy/", views.copy, name="copy"),
    path("sets/<uuid:id>/copy-link/", views.copy_link, name="copy_link"),
    path("sets/<uuid:id>/delete/", views.delete, name="delete"),
    path("sets/<uuid:id>/restore/", views.restore, name="restore"),
    path("take/<slug:token>/", views.take, name="take"),
]
