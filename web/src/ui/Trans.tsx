import { type ComponentChildren, cloneElement, Fragment, type VNode } from "preact";
import { text } from "../browser/messages";

interface Props {
  id: string;
  values?: Record<string, ComponentChildren>;
  components?: Record<string, VNode>;
}

const TAG = /<(\w+)>(.*?)<\/\1>|<(\w+)\/>/s;

/** What the `Trans` macro becomes: a message with elements in it, as in “Pass to <0>{name}</0>”. */
export function Trans({ id, values = {}, components = {} }: Props) {
  // Values go in as tags too, so that what a person typed is never read as one.
  const tags = Object.entries(values).map(([name, v]) => [name, typeof v === "number" ? v : `<${name}/>`]);
  const draw = (message: string): ComponentChildren[] => {
    const found = TAG.exec(message);
    if (!found) return [message];
    const [whole, paired, inside = "", single = ""] = found;
    const element = paired
      ? cloneElement(components[paired] ?? <Fragment />, {}, ...draw(inside).filter((part) => part !== ""))
      : (components[single] ?? values[single]);
    return [message.slice(0, found.index), element, ...draw(message.slice(found.index + whole.length))];
  };
  return (
    <>{draw(text({ id, values: Object.fromEntries(tags) })).map((part) => (part === "" ? null : part))}</>
  );
}
