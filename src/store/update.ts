import { create } from "zustand";

/** While a newer version waits, and the player has not put it off: what installs it. */
export const useUpdate = create<{ install?: () => void }>(() => ({}));
