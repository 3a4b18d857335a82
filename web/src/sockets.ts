// The game's WebSockets, each known by a number. What comes waits here until a frame takes it.

import { forgetTurn, noteTurn } from "./turn.js";

interface Connection {
  socket: WebSocket | undefined;
  unsent: string[];
  received: string[];
  /** Why it has closed. */
  cause: string | undefined;
  silence: ReturnType<typeof setTimeout> | undefined;
}

const connections = new Map<number, Connection>();
let opened = 0;

function hangUp(connection: Connection, cause: string): void {
  clearTimeout(connection.silence);
  connection.cause ??= cause;
  connection.socket?.close();
}

/** It closes by itself after `silenceMs` with nothing from the server. `wake` is called whenever there is news. */
export function openSocket(address: string, silenceMs: number, wake: () => void): number {
  const id = ++opened;
  const connection: Connection = { socket: undefined, unsent: [], received: [], cause: undefined, silence: undefined };
  connections.set(id, connection);
  const end = (cause: string) => {
    hangUp(connection, cause);
    wake();
  };
  const listen = () => {
    clearTimeout(connection.silence);
    connection.silence = setTimeout(end, silenceMs, "it went silent");
  };
  try {
    connection.socket = new WebSocket(address);
  } catch (error) {
    // Such as a plain server, from a page that came by https.
    connection.cause = String(error);
    return id;
  }
  const socket = connection.socket;
  socket.addEventListener("open", () => {
    for (const text of connection.unsent.splice(0)) {
      socket.send(text);
    }
  });
  socket.addEventListener("message", (event) => {
    const text = String(event.data);
    connection.received.push(text);
    listen();
    noteTurn(id, text);
    wake();
  });
  socket.addEventListener("close", () => end("it hung up"));
  listen();
  return id;
}

export function sendOnSocket(id: number, text: string): void {
  const connection = connections.get(id);
  if (connection?.socket?.readyState === WebSocket.OPEN) {
    connection.socket.send(text);
  } else {
    connection?.unsent.push(text);
  }
}

export function takeFromSocket(id: number): string | undefined {
  return connections.get(id)?.received.shift();
}

export function whySocketClosed(id: number): string | undefined {
  return connections.get(id)?.cause;
}

export function closeSocket(id: number): void {
  const connection = connections.get(id);
  if (connection) {
    hangUp(connection, "it was closed");
    connections.delete(id);
    forgetTurn(id);
  }
}
