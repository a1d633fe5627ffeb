import "./styles/base.css";
import "./styles/controls.css";
import "./styles/display.css";
import { QueryClientProvider } from "@tanstack/preact-query";
import { render } from "preact";
import { LocationProvider } from "preact-iso";
import { cache } from "./api/cache";
import { App } from "./shell/App";

render(
  <QueryClientProvider client={cache}>
    <LocationProvider>
      <App />
    </LocationProvider>
  </QueryClientProvider>,
  document.getElementById("app") as HTMLElement,
);
