export { check } from "./check";
export { controls } from "./controls";
export { dialogs } from "./dialogs";
export { game } from "./game";
export { panels } from "./panels";
