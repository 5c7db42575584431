// Signing in from another tab replaces the token that this page was given.
export const currentToken = () => document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb !== "get" && currentToken()) detail.parameters.csrfmiddlewaretoken = currentToken();
});
document.addEventListener("submit", ({ target }) => {
  const field = target.elements.csrfmiddlewaretoken;
  if (field && currentToken()) field.value = currentToken();
});
