export const app = {
  title: "Tower of Hanoi",
  name: "Hanoi",
  close: "Close",
  loading: "Loading…",
  update: { ready: "A new version is ready.", install: "Update", later: "Later" },
  panels: { moves: "Moves", recursion: "Recursion", map: "Map", code: "Code", check: "Check" },
  dialogs: {
    puzzles: "Puzzles",
    maker: "Make your own",
    records: "Records",
    settings: "Settings",
    keys: "Keys",
  },
  failure: {
    loading: "This part could not be loaded. The game may have been updated.",
    offline: "This part could not be loaded, as you are offline.",
    drawing: "Something went wrong while drawing the page. Your game is saved.",
    reload: "Reload",
  },
  show: "Show (counts as help)",
  table: { building: "Waiting for the distance table…", failed: "The distance table could not be built." },
};

export type AppText = typeof app;
