from django.urls import include, path

from puzzlesite.accounts import views

urlpatterns = [
    path("", views.account, name="account"),
    path("export/", views.export, name="account_export"),
    path("load/", views.load, name="account_load"),
    path("delete/", views.delete, name="account_delete"),
    path("resume/", views.resume, name="account_resume"),
    path("email/", views.change_email),
    path("password/reset/", views.reset_password),
    path("", include("allauth.urls")),
]
