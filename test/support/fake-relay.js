// A broker, and links to it that behave as TCP does, on the test's fake clock.
const CONNECT_MS = 1500;

/** One direction of a connection. It keeps its order, and while it is silent it holds everything. */
class Pipe {
  queue = [];
  lastAt = 0;

  constructor(link, direction) {
    Object.assign(this, { link, direction });
  }

  send(deliver) {
    this.queue.push(deliver);
    this.flush();
  }

  flush() {
    if (this.link.silent[this.direction]) return;
    for (const deliver of this.queue.splice(0)) {
      this.lastAt = Math.max(this.lastAt, performance.now() + this.link.delay());
      setTimeout(deliver, this.lastAt - performance.now());
    }
  }
}

/** One phone's way to the broker. It is the `Wire` that the game is given. */
class Link {
  silent = { up: false, down: false };
  pipes = new Set();
  /** The size of every message sent, by type. */
  sent = [];

  constructor(relay, delay) {
    Object.assign(this, { relay, delay });
  }

  findRelay = async () => ({ relay: 'ws://relay.test', site: 'https://site.test/' });

  silence(up = true, down = true) {
    this.silent = { up, down };
  }

  /** What was held now arrives, even from a connection that has since been given up. */
  restore() {
    this.silence(false, false);
    for (const pipe of this.pipes) pipe.flush();
  }

  connect(_, secret, listener) {
    const { relay } = this;
    let socket;
    const open = () => {
      const own = (socket = { up: new Pipe(this, 'up'), down: new Pipe(this, 'down'), secret });
      this.pipes.add(own.up).add(own.down);
      own.tell = (news) => own.down.send(() => socket === own && news(listener));
      own.drop = () => {
        own.tell(() => {
          listener.subscribed(false);
          setTimeout(() => socket === own && open(), CONNECT_MS);
        });
      };
      own.up.send(() => socket === own && relay.subscribe(own));
    };
    const close = () => {
      const own = socket;
      socket = undefined;
      own.up.send(() => relay.sockets.delete(own));
    };
    open();
    return {
      send: (slot, text, retained) => {
        this.sent.push(text.length);
        socket.up.send(() => relay.publish(secret, slot, text, retained));
      },
      clear: (slot) => socket.up.send(() => relay.publish(secret, slot, undefined, true)),
      reconnect() {
        close();
        listener.subscribed(false);
        open();
      },
      close,
    };
  }
}

export class FakeRelay {
  sockets = new Set();
  retained = new Map();

  link(delay = () => 20) {
    return new Link(this, delay);
  }

  subscribe(socket) {
    this.sockets.add(socket);
    socket.tell((listener) => listener.subscribed(true));
    for (const [secret, slot, text] of this.retained.values())
      if (secret === socket.secret) socket.tell((listener) => listener.message(slot, text));
  }

  publish(secret, slot, text, retained) {
    if (retained && text) this.retained.set(secret + slot, [secret, slot, text]);
    else if (retained) this.retained.delete(secret + slot);
    for (const socket of this.sockets)
      if (socket.secret === secret) socket.tell((listener) => listener.message(slot, text));
  }

  restartEmpty() {
    this.retained.clear();
    for (const socket of this.sockets) socket.drop();
    this.sockets.clear();
  }
}
