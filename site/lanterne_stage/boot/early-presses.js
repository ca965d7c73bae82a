// A press made while the page loads is acknowledged at once, and counts when Python is there to hear it.
import { followAddress } from "./opening.js";
import { root } from "./page.js";
import { isLoading } from "./screens.js";

const CHOICES = "[type=radio], [type=checkbox], [type=range], select";
const CONTROLS = "a, button, input, label, select, summary, textarea";
const PLAYING_KEY = /^(Key|Arrow|Space|Enter)/;
const DOUBLE_PRESS_MS = 500;

const screen = document.getElementById("boot-loading");
/** Buttons and forms, in the order of their last press, each with the button that shows it. */
const held = new Map();
const chosen = new Map();
let focused;
let movedAt = -Infinity;

/** `word` names one of the screen's texts. */
function say(word, choice = "") {
  screen.dataset.saying = word;
  const text = screen.getAttribute(`data-say-${word}`).replace("{choice}", () => choice);
  const note = screen.querySelector(".boot-note");
  if (note.textContent !== text) note.textContent = text; // Or a screen reader would repeat it.
}

function drop(target) {
  held.get(target)?.removeAttribute("data-awaited");
  held.delete(target);
}

function dropAll() {
  for (const target of held.keys()) drop(target);
  say("loading");
}

/** A title's buttons exclude one another, and so do those that do the same to different things. */
function areRivals(one, other) {
  const { action } = one.dataset;
  return one === other || one.closest("[data-opening]") || (action && action === other.dataset.action);
}

function hold(target, button) {
  for (const earlier of held.keys()) if (areRivals(earlier, target)) drop(earlier);
  held.set(target, button);
  button?.setAttribute("data-awaited", "");
  // biome-ignore lint/performance/useDomNodeTextContent: only the first line as it is shown names the button.
  const shown = button?.innerText.trim().split("\n")[0];
  const label = button?.getAttribute("aria-label") || shown || button?.value;
  say(label ? "awaited" : "patience", label);
}

/** The address is then the press: it outlives a reload, and Back takes it back. */
function goTo(button) {
  dropAll();
  history.pushState({ wayBack: location.hash, justBehind: true }, "", button.dataset.goesTo);
  followAddress();
  say("awaited", button.getAttribute("aria-label") || button.textContent.trim());
}

function goBack() {
  if (history.state?.justBehind) history.back();
  else location.replace("#");
}

function pressed(event) {
  const target = event.type === "submit" ? event.target : event.target.closest("button");
  if (!isLoading() || !target) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (event.timeStamp - movedAt < DOUBLE_PRESS_MS) return; // It was meant for the view that has just gone.
  if (target.matches("[data-goes-to], [data-goes-back]")) {
    movedAt = event.timeStamp;
    (target.dataset.goesTo ? goTo : goBack)(target);
  } else {
    hold(target, event.type === "submit" ? event.submitter : target);
  }
}

/** Python may fill the same field from what it has stored. */
function noteChoice({ target }) {
  if (!isLoading() || !target.matches(CHOICES)) return;
  const state = /radio|checkbox/.test(target.type) ? { checked: target.checked } : { value: target.value };
  chosen.set(target.type === "radio" ? target.name : target, [target, state]);
}

/** For a press on the picture, or a key, that only the running game could answer. */
function askPatience(event) {
  const plays = !event.code || (PLAYING_KEY.test(event.code) && !event.ctrlKey && !event.metaKey);
  const onTitle = !root.dataset.loading || document.getElementById("boot-poster");
  if (isLoading() && plays && onTitle && !held.size && !event.target.closest(CONTROLS)) say("patience");
}

/** Python may have written the button afresh. */
function successorOf(target) {
  if (target.isConnected) return target;
  const { value, dataset } = target;
  const twins = [...document.querySelectorAll("button[data-action]")];
  return twins.find((twin) => twin.dataset.action === dataset.action && twin.value === value);
}

function replay() {
  if (focused?.checkVisibility()) focused.focus(); // Opening the dialog again has moved it.
  for (const [field, state] of chosen.values()) {
    Object.assign(field, state);
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
  for (const target of held.keys()) {
    const successor = successorOf(target);
    if (successor instanceof HTMLFormElement) successor.requestSubmit();
    else if (!successor?.hidden) successor?.click();
    drop(target);
  }
}

export function holdEarlyPresses() {
  const listen = (type, listener) => addEventListener(type, listener, { capture: true });
  listen("click", pressed);
  listen("submit", pressed);
  listen("click", noteChoice); // Choosing what is already ticked changes nothing, and is a choice all the same.
  listen("change", noteChoice);
  listen("pointerdown", askPatience);
  listen("keydown", askPatience);
  listen("keyup", () => {
    if (isLoading()) focused = document.activeElement.closest("[data-opening] *");
  });
  listen("hashchange", () => isLoading() && dropAll()); // Those presses were meant for the view that was left.
  addEventListener("lanterne:ready", replay);
}
