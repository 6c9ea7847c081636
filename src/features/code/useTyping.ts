import { useEffect, useState } from "react";

/**
 * Whether someone is typing the program, for which a small window gives the panel the whole screen. An
 * on-screen keyboard covers the page without resizing it, so the part that stays visible is measured.
 */
export function useTyping(): [boolean, (isTyping: boolean) => void] {
  const [isTyping, setTyping] = useState(false);
  useEffect(() => {
    const viewport = window.visualViewport;
    if (!isTyping || !viewport) return;
    const { style } = document.documentElement;
    const measure = (): void => {
      style.setProperty("--visible-top", `${viewport.offsetTop}px`);
      style.setProperty("--visible-height", `${viewport.height}px`);
    };
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ["resize", "scroll"]) viewport.addEventListener(type, measure, { signal });
    // The focus must not go to something that the panel covers.
    const leave = ({ target }: FocusEvent): void => {
      if (target instanceof Element && !target.closest("[data-panel]")) setTyping(false);
    };
    document.addEventListener("focusin", leave, { signal });
    measure();
    return () => listening.abort();
  }, [isTyping]);
  return [isTyping, setTyping];
}
