// Takes a seat's secret out of the address bar, and asks the server whose seat it is. That changes nothing.

function ask() {
  const form = document.querySelector("form[data-link]");
  const secret = location.hash.slice(1);
  if (!secret) return;
  history.replaceState(null, "", location.pathname + location.search);
  form.elements.seat_password.value = secret;
  form.submit();
}

// A link pasted over this page's own address does not load the page again.
addEventListener("hashchange", ask);
ask();
