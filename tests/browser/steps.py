"""What a teacher does on a page, by the names that they see."""

import uuid


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, name):
    return page.get_by_label(name, exact=True)


def download(page, name="Download PDF"):
    with page.expect_download() as started:
        button(page, name).or_(page.get_by_role("link", name=name, exact=True)).click()
    return started.value.path().read_bytes()


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def sign_up(page):
    email = f"{uuid.uuid4().hex}@example.org"
    page.get_by_role("link", name="sign up").click()
    field(page, "Email").fill(email)
    for name in ("Password", "Password (again)"):
        field(page, name).fill("seven green bottles")
    button(page, "Sign Up").click()
