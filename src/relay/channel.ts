/** One table's topics on a broker. All that passes is sealed with the table's secret. */
export interface Channel {
  /** The broker keeps the last `retained` message of a slot, for whoever connects later. */
  send(slot: number, text: string, retained: boolean): void;
  /** Has the broker forget a slot's retained message. */
  clear(slot: number): void;
  /** Drops the connection and makes a new one. */
  reconnect(): void;
  close(): void;
}

/** What a broker refuses in so many words. */
export type Refusal = 'password' | 'subscription';

export interface ChannelListener {
  /** A new connection has subscribed to the table's topics, or the connection has ended. */
  subscribed(subscribed: boolean): void;
  refused(refusal: Refusal): void;
  /** With no text, the slot was cleared, or something came that the secret does not open. */
  message(slot: number, text?: string): void;
}

export interface Relay {
  /** The broker's address. */
  readonly relay: string;
  readonly username?: string;
  readonly password?: string;
  /** The app's address for other phones, if this page's will not do. */
  readonly site?: string;
}

/** The libraries for MQTT, encryption and QR codes, which load only when a table is shared. */
export interface Wire {
  connect(relay: Relay, secret: string, listener: ChannelListener): Channel;
  /** Rows of modules, true for dark, with the quiet zone. */
  qrCode(text: string): boolean[][];
  /** Asks the site which broker it has, if any. Rejects if the site gives no answer. */
  findRelay?(): Promise<Relay | undefined>;
}
