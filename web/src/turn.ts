// Saying that it is the player's turn online. A hidden tab draws no frames, so this reads the server's news itself.

/** As much of `Gathering`, in src/online/gathering.rs, as says whose turn it is. */
interface Gathering {
  title: string;
  stage: string;
  own: Seat | null;
  people: { seat: Seat; is_awaited: boolean }[];
}

interface Seat {
  side: string;
  partner: number;
}

let words = "";
/** The socket of the game that is waiting, and the title that the page had before. */
let waiting: { socket: number; title: string } | undefined;

/** In the game's language. */
export function wordTurn(yourTurn: string): void {
  words = yourTurn;
}

function gatheringIn(text: string): Gathering | undefined {
  try {
    return (JSON.parse(text) as { News?: { gathering: Gathering | null } }).News?.gathering ?? undefined;
  } catch {
    // The game says what is wrong with it.
    return undefined;
  }
}

export function noteTurn(socket: number, text: string): void {
  const gathering = gatheringIn(text);
  if (!gathering) {
    return;
  }
  const isOwn = (seat: Seat) => seat.side === gathering.own?.side && seat.partner === gathering.own.partner;
  if (gathering.stage !== "Playing" || !gathering.people.some((person) => person.is_awaited && isOwn(person.seat))) {
    forgetTurn(socket);
  } else if (!waiting) {
    waiting = { socket, title: document.title };
    document.title = `${words} – ${waiting.title}`;
    if (document.hidden && "Notification" in window && Notification.permission === "granted") {
      new Notification(words, { body: gathering.title, tag: "turn" }).addEventListener("click", () => focus());
    }
  }
}

export function forgetTurn(socket: number): void {
  if (waiting?.socket === socket) {
    document.title = waiting.title;
    waiting = undefined;
  }
}

export function mayAskToNotify(): boolean {
  return "Notification" in window && Notification.permission === "default";
}

export function askToNotify(): void {
  void Notification.requestPermission();
}
