export function Layout({ layout }: { layout: string[] }) {
  return (
    <ol class="pad-layout" aria-label="The topics">
      {layout.map((topic, index) => (
        <li key={topic} class="topic-card" style={{ "--index": index }}>
          <span class="number">{index + 1}</span>
          <b>{topic}</b>
        </li>
      ))}
    </ol>
  );
}
