import type { ComponentChildren } from "preact";
import { useEffect, useId } from "preact/hooks";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Greenroom`;
  }, [title]);
}

interface Titled {
  title: string;
  lead?: string;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Page({ title, lead, actions, narrow, children }: Titled & { narrow?: boolean }) {
  useTitle(title);
  return (
    <div class={narrow ? "page narrow" : "page"}>
      <div class="spread wrap">
        <div class="heading">
          <h1>{title}</h1>
          {lead && <p class="muted">{lead}</p>}
        </div>
        {actions && <div class="row no-print">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function Card({ title, lead, actions, children }: Titled) {
  const id = useId();
  return (
    <section class="card stack" aria-labelledby={id}>
      <div class="spread wrap">
        <div class="heading">
          <h2 id={id}>{title}</h2>
          {lead && <p class="muted small">{lead}</p>}
        </div>
        {actions && <div class="row no-print">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

export function Disclosure(props: { summary: string; open?: boolean; children: ComponentChildren }) {
  return (
    <details class="disclosure" open={props.open}>
      <summary>{props.summary}</summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}

export function Figures({ figures }: { figures: (readonly [name: string, value: string])[] }) {
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Table(props: { label: string; columns: string[]; rows: ComponentChildren[][] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a wide table
    <section class="table" aria-label={props.label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {props.columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {props.rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
