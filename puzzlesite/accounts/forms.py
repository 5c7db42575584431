from typing import Any

from django import forms

from puzzlesite.accounts.archive import MAX_BYTES
from puzzlesite.fields import Form, TextField


class LoadForm(Form):
    file = forms.FileField(label="Puzzlesite file", error_messages={"required": "Choose the file first."})

    def clean_file(self) -> Any:
        file = self.cleaned_data["file"]
        if file.size > MAX_BYTES:
            raise forms.ValidationError(
                f"A file can be up to {MAX_BYTES / 1e6:.0f} MB, not {file.size / 1e6:,.0f}."
            )
        return file


class DeleteForm(Form):
    email = TextField(label="Type your email address to confirm")

    def __init__(self, *args: Any, expected: str = "", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._expected = expected

    def clean_email(self) -> None:
        if self.cleaned_data["email"].strip().lower() != self._expected.lower():
            raise forms.ValidationError(f"That is not {self._expected}, so nothing was deleted.")
