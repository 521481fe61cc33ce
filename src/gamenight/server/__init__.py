"""HTTP, WebSocket and the web app's files."""
