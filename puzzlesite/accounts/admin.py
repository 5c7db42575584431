from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin

from puzzlesite.accounts.models import Teacher

admin.site.site_header = admin.site.site_title = "Puzzlesite"
# The admin's own sign-in form would be a way round the throttle.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]


@admin.register(Teacher)
class TeacherAdmin(UserAdmin):  # type: ignore[type-arg]
    ordering = search_fields = ("email",)
    list_display = ("email", "is_active", "is_staff", "date_joined", "last_login")
    fieldsets = (
        (None, {"fields": ("email", "password", "is_active")}),
        ("Operators", {"fields": ("is_staff", "is_superuser", "groups")}),
    )
    add_fieldsets = ((None, {"fields": ("email", "usable_password", "password1", "password2")}),)
