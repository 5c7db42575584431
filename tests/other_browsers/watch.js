// Runs before every other script on the page.
{
  const report = fault => {
    const request = new XMLHttpRequest();
    request.open("POST", "/fault/", false); // Waits, so that leaving the page cannot lose the report.
    request.send(`${location.pathname}: ${fault}`);
  };
  addEventListener("error", ({ message, target }) => report(message ?? `Cannot load ${target.src ?? target.href}`), true);
  addEventListener("unhandledrejection", event => report(event.reason));
  addEventListener("securitypolicyviolation", event => report(`Blocked by ${event.violatedDirective}`));

  // A driver cannot answer the print dialog.
  if (navigator.webdriver) window.print = () => { window.askedToPrint = true; };
}
