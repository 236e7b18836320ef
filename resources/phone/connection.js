// The connection to the host's computer. It mends itself after sleep, a reload or a change of network.

const BEAT_MS = 2000;
const SILENCE_MS = 5000;
const RETRY_MS = [100, 500, 1000, 2000];
const HEARTBEAT = "{}";

// Private browsing may refuse storage; the token then lasts as long as the page.
const tokens = (() => {
  try {
    localStorage.setItem("works", "yes");
    return localStorage;
  } catch {
    return {};
  }
})();

export class Connection {
  constructor({ onState, onGoodbye, onOnline }) {
    Object.assign(this, { onState, onGoodbye, onOnline, serial: 0, failures: 0, socket: null });
    setInterval(() => this.beat(), BEAT_MS);
    addEventListener("online", () => this.wanted && this.connect());
    document.addEventListener("visibilitychange", () => document.hidden || this.beat());
  }

  open(code) {
    Object.assign(this, { code, wanted: true });
    this.connect();
  }

  // Nothing is queued: by the time it is back, the tap would be for an older screen.
  say(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return null;
    tokens.token = this.token; // only now, so that an idle tab cannot overwrite a seat's
    this.socket.send(JSON.stringify({ ...message, serial: ++this.serial }));
    return this.serial;
  }

  connect() {
    this.drop();
    const socket = (this.socket = new WebSocket(`ws://${location.host}/socket/`));
    this.heardAt = Date.now();
    socket.onopen = () => socket.send(JSON.stringify({ token: tokens.token, code: this.code }));
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => {
      this.drop();
      this.onOnline(Boolean(this.off));
      const wait = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
      this.retry = setTimeout(() => this.connect(), wait * (1 + Math.random() / 2));
    };
  }

  drop() {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  receive(message) {
    this.heardAt = Date.now();
    if (message.goodbye) {
      this.wanted = this.off = message.goodbye === "off"; // then it keeps trying, without a fuss
      this.drop();
      this.onOnline(true);
      this.onGoodbye(message.goodbye);
    } else if (message.token) {
      this.token = message.token;
      this.failures = 0;
      this.off = false;
      this.onOnline(true);
    } else if (message.look) {
      this.onState(message);
    }
  }

  // A socket that has slept can look open for minutes after it has died.
  beat() {
    if (!this.wanted) return;
    if (Date.now() - this.heardAt > SILENCE_MS) {
      this.onOnline(Boolean(this.off));
      this.connect();
    } else if (this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send(HEARTBEAT);
    }
  }
}
