export default function ReplayPage({ path }: { path: string[] }) {
  return <main>{path}</main>;
}
