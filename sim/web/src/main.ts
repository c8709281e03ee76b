import { currentLink } from "./address.ts";
import { offerImages } from "./build-one.ts";
import { byId } from "./dom.ts";
import { RELOAD, tell } from "./messages.ts";
import { startPlay } from "./play/page.ts";
import { startSolve } from "./solve/page.ts";

export interface Page {
  enter(link: URLSearchParams): void;
  leave?(): void;
}

const STARTERS = { play: startPlay, solve: startSolve, build: offerImages };
type Name = keyof typeof STARTERS;

const started = new Map<Name, Promise<Page | null>>();
let shown: Page | null = null;

function nameFor(link: URLSearchParams): Name {
  return link.has("solve") ? "solve" : link.has("build") ? "build" : "play";
}

async function follow(): Promise<void> {
  const name = nameFor(currentLink());
  shown?.leave?.();
  shown = null;
  for (const other of Object.keys(STARTERS)) {
    byId(`${other}-page`).hidden = other !== name;
    byId(`${other}-tab`).ariaCurrent = other === name ? "page" : null;
  }
  if (!started.has(name)) started.set(name, STARTERS[name]().catch(giveUp));
  const page = await started.get(name);
  if (page && !shown && name === nameFor(currentLink())) {
    shown = page;
    page.enter(currentLink());
  }
}

function giveUp(error: unknown): null {
  byId("loading").textContent = "The game could not start.";
  tell(
    `This page could not start: it needs WebAssembly, and a connection for the first visit. (${error})`,
    RELOAD,
  );
  return null;
}

async function keepForOffline(): Promise<void> {
  const workers = navigator.serviceWorker; // there is none without HTTPS
  let isKept = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (isKept) tell("A new version is ready. Your progress is kept.", RELOAD);
    isKept = true;
  });
  await workers.register("sw.js");
}

addEventListener("hashchange", follow);
// Only once the first puzzle shows, so that it does not wait for the rest of the site.
follow()
  .then(keepForOffline)
  .catch((error) => console.info("The page will not work offline:", error));
