"""Files for the browser to save."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify


def file_name(*parts: str, kind: str = "pdf") -> str:
    return f"{slugify(' '.join(parts), allow_unicode=True) or 'puzzlesite'}.{kind}"


def attachment(content: bytes, name: str, content_type: str = "application/pdf") -> HttpResponse:
    headers = {
        "Content-Disposition": content_disposition_header(True, name),
        "Cache-Control": "private, no-store",
    }
    return HttpResponse(content, content_type, headers=headers)
