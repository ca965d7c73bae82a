// Talks with the server: sends lines for the terminal, and waits for a new build or a line of Python.

const GATHER_MS = 50;
const RETRY_MS = 300;
const MOST_CHARACTERS = 20_000; // Of one line.
const MOST_LINES = 40; // In one request, which keeps it under the server's limit.
const MOST_WAITING = 5000;

const page = Math.random().toString(36).slice(2);
const { build } = document.querySelector("script[data-build]").dataset;
const fetchFromServer = fetch.bind(globalThis);
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

const waiting = [];
let sending = false;

async function post(path, message, keepalive = false) {
  const response = await fetchFromServer(`/.dev/${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ page, build, ...message }),
    keepalive,
  });
  return response.json();
}

/** One request at a time, so that lines keep their order. */
async function sendAll(atOnce) {
  sending = true;
  if (!atOnce) await pause(GATHER_MS);
  while (waiting.length) await post("say", { news: waiting.splice(0, MOST_LINES) }).catch(() => {});
  sending = false;
}

/** `news` is {line: [kind, text]}, {front: true} or {done: number}. */
export function say(news) {
  if (news.line?.[1].length > MOST_CHARACTERS) {
    const text = news.line[1];
    news.line[1] = `${text.slice(0, MOST_CHARACTERS / 2)}\n[…]\n${text.slice(-MOST_CHARACTERS / 2)}`;
  }
  if (waiting.length < MOST_WAITING || !news.line) waiting.push(news);
  if (!sending) sendAll(document.hidden); // A hidden tab's timers may wait for a minute.
}

async function obey(python, { number, source }) {
  dispatchEvent(new Event("lanterne:prompt"));
  const answer = await python.evaluate(source).catch(String);
  if (answer) say({ line: ["print", answer] });
  say({ done: number });
}

export async function follow(python, reload) {
  const leave = () => post("say", { news: [...waiting.splice(0, MOST_LINES), { left: true }] }, true);
  addEventListener("pagehide", () => leave().catch(() => {}));
  for (;;) {
    const answer = await post("wait", { ready: "evaluate" in python }).catch(() => pause(RETRY_MS));
    if (answer && answer.build !== build) return reload();
    if (answer?.order) obey(python, answer.order);
  }
}
