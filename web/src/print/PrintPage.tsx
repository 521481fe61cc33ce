export default function PrintPage({ path }: { path: string[] }) {
  return <main>{path}</main>;
}
