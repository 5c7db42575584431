from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_lazy

from puzzlesite.accounts.archive import MAX_BYTES
from puzzlesite.web.fields import Form, TextField


class LoadForm(Form):
    file = forms.FileField(
        label=gettext_lazy("Puzzlesite file"),
        error_messages={"required": gettext_lazy("Choose the file first.")},
    )

    def clean_file(self) -> Any:
        file = self.cleaned_data["file"]
        if file.size > MAX_BYTES:
            raise forms.ValidationError(
                gettext("A file can be up to {limit:.0f} MB, not {size:,.0f}.").format(
                    limit=MAX_BYTES / 1e6, size=file.size / 1e6
                )
            )
        return file


class DeleteForm(Form):
    email = TextField(label=gettext_lazy("Type your email address to confirm"))

    def __init__(self, *args: Any, expected: str = "", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._expected = expected

    def clean_email(self) -> None:
        if self.cleaned_data["email"].strip().lower() != self._expected.lower():
            raise forms.ValidationError(
                gettext("That is not {expected}, so nothing was deleted.").format(expected=self._expected)
            )
