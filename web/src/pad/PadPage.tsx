export default function PadPage({ path }: { path: string[] }) {
  return <main>{path}</main>;
}
