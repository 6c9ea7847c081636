export { check } from "./check";
export { code } from "./code";
export { controls } from "./controls";
export { dialogs } from "./dialogs";
export { game } from "./game";
export { notices } from "./notices";
export { panels } from "./panels";
