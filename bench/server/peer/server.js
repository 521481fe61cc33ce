// Usage: node server.js [FOLDER]. Matches are kept in flat files in the folder, or else in memory.

const { FlatFile, Server, SocketIO } = require("boardgame.io/server");
const golf = require("./golf.js");

const HOST = "127.0.0.1";
const dir = process.argv[2];

const server = Server({
  games: [golf],
  origins: false,
  // node-persist is held at 3.1.0. 3.1.3 queues writes on a timer, which stalls a move for up to 1 s.
  db: dir ? new FlatFile({ dir }) : undefined,
  transport: new SocketIO({ socketOpts: { transports: ["websocket"], perMessageDeflate: false } }),
});

// `run` has no option for the host, but hands its `port` to Node's `listen` as it is.
server.run({ port: { host: HOST, port: 0 } }).then(({ appServer }) => {
  console.log(`http://${HOST}:${appServer.address().port}`);
});
