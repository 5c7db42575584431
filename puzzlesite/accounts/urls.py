from allauth.socialaccount.providers.openid_connect import views as oidc
from django.urls import include, path

from puzzlesite.accounts import views
from puzzlesite.accounts.connecting import ConnectView
from puzzlesite.accounts.provider_failures import explaining_outages

urlpatterns = [
    path("", views.account, name="account"),
    path("export/", views.export, name="account_export"),
    path("load/", views.load, name="account_load"),
    path("delete/", views.delete, name="account_delete"),
    path("resume/", views.resume, name="account_resume"),
    path("email/", views.change_email),
    path("password/reset/", views.reset_password),
    path("connect/<provider_id>/", ConnectView.as_view(), name="account_connect"),
    path("oidc/<provider_id>/login/", explaining_outages(oidc.login)),
    path("oidc/<provider_id>/login/callback/", explaining_outages(oidc.callback)),
    path("oidc/<provider_id>/logout/", explaining_outages(oidc.logout)),
    path("", include("allauth.urls")),
]
