// Asking the server from the table. A failure says its cause at the top of the screen, in `play/notices.html`.

const PATIENCE = 20_000;
const trouble = document.getElementById("trouble");

/** `kind` names one of the causes in that template, and `message` is its sentence. */
export class Failure extends Error {
  constructor(kind) {
    super(trouble.dataset[kind]);
    this.kind = kind;
  }
}

/** Shows a failure or a refusal until a request succeeds. With `retry`, it offers to call that. */
export function showTrouble({ message, kind }, retry) {
  trouble.querySelector("[data-cause]").textContent = message;
  trouble.querySelector("[data-sign-in]").hidden = kind !== "signedOut";
  Object.assign(trouble.querySelector("[data-retry]"), { hidden: !retry, onclick: retry });
  trouble.dataset.kind = kind;
  trouble.hidden = false;
}

/** Takes back the trouble that is shown: any, or only that of one kind. */
export function clearTrouble(kind = trouble.dataset.kind) {
  if (kind === trouble.dataset.kind) trouble.hidden = true;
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

function faultOf(response) {
  if (new URL(response.url).pathname === trouble.querySelector("[data-sign-in]").pathname) return "signedOut";
  if (response.status === 403) return csrfToken() ? "forbidden" : "signedOut";
  return { 404: "gone", 413: "tooLarge" }[response.status] ?? (response.status >= 500 && "fault");
}

async function exchange(url, options, read) {
  const signal = AbortSignal.timeout(PATIENCE);
  let response, text;
  try {
    response = await fetch(url, { ...options, signal });
    text = await response.text();
  } catch {
    throw new Failure(signal.aborted ? "timeout" : "offline");
  }
  if (faultOf(response)) throw new Failure(faultOf(response));
  try {
    return read(text);
  } catch {
    throw new Failure("fault");
  }
}

/**
 * Gives the server's JSON, which may be a refusal, or throws a `Failure`. A `body` is posted: a FormData, or else
 * as JSON. With `page`, the answer is a document. A `quiet` request neither shows trouble nor takes it back.
 */
export async function request(url, { body, page = false, quiet = false, retry } = {}) {
  const read = page ? (text) => new DOMParser().parseFromString(text, "text/html") : JSON.parse;
  try {
    const answer = await exchange(url, optionsFor(body, page ? "text/html" : "application/json"), read);
    if (!quiet) clearTrouble();
    return answer;
  } catch (failure) {
    if (!quiet) showTrouble(failure, retry);
    throw failure;
  }
}
