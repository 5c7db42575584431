"""A sign-in through a provider that fails: a way on for the teacher, and the reason in the operator's log."""

import logging
import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.internal import statekit
from allauth.socialaccount.providers.base import Provider
from django.http import HttpResponse
from django.shortcuts import render
from requests import HTTPError, RequestException

from puzzlesite.web.requests import Request

logger = logging.getLogger(__name__)

# OAuth's error codes, as a provider's refusal gives them in JSON.
_CODE = re.compile(r'"error"\s*:\s*"(\w{1,40})"')
_ENTRA_CODE = re.compile(r"AADSTS\d{1,10}")
_PASSING_CODES = ("server_error", "temporarily_unavailable")


def explaining_outages(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """allauth reads the provider's discovery document outside its own handling of errors."""

    @wraps(view)
    def guarded(request: Request, provider_id: str) -> HttpResponse:
        state = _state_of(request)  # The view takes it out of the session.
        try:
            return view(request, provider_id=provider_id)
        except (RequestException, KeyError) as error:  # KeyError is an answer that lacks a required field.
            provider = get_adapter().get_provider(request, provider_id)
            return explain(request, provider, error, state)

    return guarded


def explain(
    request: Request, provider: Provider, error: Exception | None, state: dict[str, Any] | None
) -> HttpResponse:
    """`state` is what the sign-in began with. It is None if that was too long ago, or has been used."""
    kind = "expired" if state is None else _diagnose(request, provider, error)
    state = state or {}
    context = {
        "kind": kind,
        "provider": provider,
        "process": state.get("process", "login"),
        "next": state.get("next", ""),
    }
    return render(
        request, "accounts/provider_failure.html", context, status=401 if kind == "expired" else 503
    )


def _diagnose(request: Request, provider: Provider, error: Exception | None) -> str:
    """Logs the reason, and says which page fits. Only codes are logged, as a provider's words may name her."""
    answer = str(error) if error else request.GET.get("error_description", "")
    found = _CODE.search(answer) if error else re.match(r"(\w{1,40})", request.GET.get("error", ""))
    code = found[1] if found else ""
    cause = error.__cause__ if error else None
    reason = " ".join([code, *_ENTRA_CODE.findall(answer)[:1]]) if code else _name_of(cause or error)
    prefix = f"PUZZLESITE_{provider.sub_id.upper()}"

    if code == "invalid_grant":  # The code that she came back with is too old.
        logger.warning("%s did not accept a sign-in's code: %s.", provider.name, reason)
        return "expired"
    if code in ("invalid_client", "unauthorized_client"):
        logger.error(
            "%s refused this site: %s. %s_SECRET has expired or is wrong, or %s_CLIENT_ID is.",
            *(provider.name, reason, prefix, prefix),
        )
        return "refused"
    if (code and code not in _PASSING_CODES) or (cause and not isinstance(error, RequestException)):
        logger.error(
            "A sign-in through %s failed: %s. Check the %s_ settings.", provider.name, reason, prefix
        )
        return "refused"
    logger.error(
        "%s gave no usable answer: %s. Its address is %s", provider.name, reason, provider.server_url
    )
    return "silent"


def _name_of(error: BaseException | None) -> str:
    if isinstance(error, HTTPError) and error.response is not None:
        return f"HTTP {error.response.status_code}"
    if isinstance(error, KeyError):
        return f"no field {error}"
    return type(error).__name__ if error else "no code"


def _state_of(request: Request) -> dict[str, Any]:
    """Where she was going: in the address on the way to the provider, and in the session on the way back."""
    if stashed := statekit.get_states(request).get(request.GET.get("state")):
        return dict(stashed[0])
    return {name: request.GET[name] for name in ("process", "next") if name in request.GET}
