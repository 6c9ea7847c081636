export const toolbar = {
  disks: "Disks",
  /** After the count. */
  unit: (count: number): string => (count === 1 ? "disk" : "disks"),
  levels: "Levels",
  today: (name: string, done: boolean) => `${name}: ${done ? "done" : "a new puzzle is waiting"}`,
  fewer: "Remove a disk",
  more: "Add a disk",
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  hint: "Hint",
  solve: "Solve",
  pause: "Pause",
  explore: "Explore",
  menu: "Menu",
  copyLink: "Copy link",
  sound: "Sound",
  puzzles: (playing: string) => `Puzzles: ${playing}`,
};

export type ToolbarText = typeof toolbar;
