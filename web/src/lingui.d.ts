/** Lingui's JSX macros, typed for Preact. The build turns them into `ui/Trans`. */
declare module "@lingui/react/macro" {
  import type { ComponentChildren, VNode } from "preact";

  export function Trans(props: { children: ComponentChildren; comment?: string; context?: string }): VNode;
  export function Plural(props: {
    value: number;
    _0?: ComponentChildren;
    one: ComponentChildren;
    other: ComponentChildren;
  }): VNode;
}
