import { useState } from "react";
import { createRoot } from "react-dom/client";

/** The least that a React page can do with an input. */
function Counter() {
  const [count, setCount] = useState(0);
  const add = () => setCount(count + 1);
  return (
    <button autoFocus onClick={add} onKeyDown={add}>
      {count}
    </button>
  );
}

createRoot(document.getElementById("root")).render(<Counter />);
