export const toolbar = {
  disks: "Disks",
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
