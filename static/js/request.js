// Asking the server from the orders page, and telling why it did not answer. The sentences are in `play/notices.html`.

const PATIENCE = 15_000;
const signedOut = document.getElementById("signed-out");

/** `kind` names one of the causes in that template, and `message` is its sentence. */
export class Failure extends Error {
  constructor(kind) {
    super(document.getElementById("failures").dataset[kind]);
    this.kind = kind;
  }
}

/** The way to sign in again stays at the top of the screen for as long as it is needed. */
export function showSignedOut(shown) {
  signedOut.hidden = !shown;
}

/** From the cookie, since signing in again in another tab outdates the one that is in the page. */
export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

function optionsFor(body, accept) {
  const headers = { Accept: accept };
  if (!body) return { headers };
  if (body instanceof FormData) {
    body.set("csrfmiddlewaretoken", csrfToken());
    return { method: "POST", headers, body };
  }
  Object.assign(headers, { "Content-Type": "application/json", "X-CSRFToken": csrfToken() });
  return { method: "POST", headers, body: JSON.stringify(body) };
}

function causeOfFailure(response) {
  if (new URL(response.url).pathname === signedOut.dataset.signIn) return "signedOut";
  if (response.status === 403) return csrfToken() ? "forbidden" : "signedOut";
  if (response.status === 503 && response.headers.has("X-Cannot-Save")) return "cannotSave"; // not a proxy's
  return { 404: "gone", 413: "tooLarge" }[response.status] ?? (response.status >= 500 && "fault");
}

async function exchange(url, options, patience) {
  const signal = AbortSignal.timeout(patience);
  try {
    const response = await fetch(url, { ...options, signal });
    return [causeOfFailure(response), await response.text()];
  } catch {
    return [signal.aborted ? "timeout" : "offline"];
  }
}

/**
 * Gives the server's JSON, which may be a refusal, or throws a `Failure` for the caller to show.
 * A `body` is posted: a FormData, or else as JSON. With `page`, the answer is a document.
 */
export async function request(url, { body, page = false, patience = PATIENCE } = {}) {
  const [cause, text] = await exchange(url, optionsFor(body, page ? "text/html" : "application/json"), patience);
  if (body && (!cause || cause === "signedOut")) showSignedOut(Boolean(cause)); // a guest may read, but not post
  if (cause) throw new Failure(cause);
  try {
    return page ? new DOMParser().parseFromString(text, "text/html") : JSON.parse(text);
  } catch {
    throw new Failure("fault");
  }
}
