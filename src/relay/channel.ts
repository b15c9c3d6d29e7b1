/** One table's topics on a broker. All that passes is sealed with the table's secret. */
export interface Channel {
  /** The broker keeps the last `retained` message of a slot, for whoever connects later. */
  send(slot: number, text: string, retained: boolean): void;
  /** Drops the connection and makes a new one. */
  reconnect(): void;
  close(): void;
}

export interface ChannelListener {
  online(online: boolean): void;
  /** With no text, something came that the secret does not open. */
  message(slot: number, text?: string): void;
}

/** The libraries for MQTT, encryption and QR codes, which load only when a table is shared. */
export interface Wire {
  connect(relay: string, secret: string, listener: ChannelListener): Channel;
  /** Rows of modules, true for dark, with the quiet zone. */
  qrCode(text: string): boolean[][];
  /** Asks the site which broker it has, for an element whose `relay` names none. */
  findRelay?(): Promise<{ relay: string; site?: string } | undefined>;
}
