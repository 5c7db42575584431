"""An OpenID Connect provider that answers as Microsoft Entra or as a standard one does, and fails on request.

As Entra, it leaves `email_verified` and the sign-in name out of the userinfo. oidc-provider-mock cannot play that
part, because its ID token and userinfo always hold the same claims.
"""

import secrets
import threading
import time

import flask
import jwt
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from werkzeug.serving import WSGIRequestHandler, make_server

TENANT = "11111111-2222-3333-4444-555555555555"
SECRET = "hush-hush-hush-hush-hush-hush-hush"
ENTRA_USERINFO = ("sub", "name", "given_name", "family_name", "picture", "email")
EXPIRED = "AADSTS7000222: The provided client secret keys for app 'puzzlesite' are expired."
CHOOSER = """<!doctype html><title>Stand-in</title><h1>Who are you?</h1><form method="post">
{% for sub, claims in people.items() %}<p><button name="sub" value="{{ sub }}">{{ sub }}</button> {{ claims }}
{% endfor %}<p><button name="error" value="access_denied">Cancel</button></form>"""


class Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class Provider:
    def __init__(self, entra=False, port=0):
        self.entra, self.people, self.codes = entra, {}, {}
        # What an endpoint answers instead, by its name: {"token": ("Down", 503)}.
        self.faults = {}
        path = f"/{TENANT}/v2.0" if entra else ""
        app = flask.Flask(__name__)
        # Real providers answer 404 to a doubled slash, which Flask and Python's server would both forgive.
        app.url_map.merge_slashes = False
        app.before_request(lambda: self.faults.get(flask.request.endpoint))
        app.get(f"{path or '/school'}/.well-known/openid-configuration")(self.discovery)
        app.route("/authorize", methods=["GET", "POST"])(self.authorize)
        app.post("/token")(self.token)
        app.get("/userinfo")(self.userinfo)
        self.server = make_server("127.0.0.1", port, app, threaded=True, request_handler=Quiet)
        self.url = f"http://127.0.0.1:{self.server.port}"
        # The standard one's issuer ends in a slash, as Auth0's and authentik's do.
        self.issuer = self.url + (path or "/school/")

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()

    @property
    def settings(self):
        if self.entra:
            own = {"MICROSOFT_URL": self.url, "MICROSOFT_TENANT": TENANT}
            own |= {"MICROSOFT_CLIENT_ID": "puzzlesite", "MICROSOFT_SECRET": SECRET}
        else:
            own = {"OIDC_URL": self.issuer, "OIDC_CLIENT_ID": "puzzlesite", "OIDC_SECRET": SECRET}
        return {f"PUZZLESITE_{name}": value for name, value in own.items()}

    def discovery(self):
        return {
            "issuer": self.issuer,
            "authorization_endpoint": f"{self.url}/authorize",
            "token_endpoint": f"{self.url}/token",
            "userinfo_endpoint": f"{self.url}/userinfo",
            "jwks_uri": f"{self.url}/keys",
        }

    def authorize(self):
        asked, chosen = flask.request.args, flask.request.form
        if not chosen:
            return flask.render_template_string(CHOOSER, people=self.people)
        code = secrets.token_hex()
        self.codes[code] = chosen.get("sub"), asked["code_challenge"]
        answer = f"error={chosen['error']}" if "error" in chosen else f"code={code}"
        return flask.redirect(f"{asked['redirect_uri']}?{answer}&state={asked['state']}")

    def token(self):
        sent = flask.request.form
        if sent["client_secret"] != SECRET:
            return {"error": "invalid_client"} | ({"error_description": EXPIRED} if self.entra else {}), 401
        sub, challenge = self.codes.pop(sent["code"], (None, None))
        if challenge != create_s256_code_challenge(sent["code_verifier"]):
            return {"error": "invalid_grant"}, 400
        claims = {"iss": self.issuer, "aud": sent["client_id"], "exp": int(time.time()) + 600, "sub": sub}
        claims |= {"tid": TENANT, "oid": f"object-{sub}"} if self.entra else {}
        id_token = jwt.encode(claims | self.people[sub], SECRET)
        return {"access_token": sub, "token_type": "Bearer", "id_token": id_token}

    def userinfo(self):
        sub = flask.request.authorization.token
        claims = self.people[sub] | {"sub": sub}
        return {name: value for name, value in claims.items() if name in ENTRA_USERINFO or not self.entra}
